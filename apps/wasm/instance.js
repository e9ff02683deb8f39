// @ts-check
// One instance of sledsong.wasm, and the buffers through which it is spoken to.

/** @import {Command, ErrorKind, Exports, FileBytes} from './types.js' */

// As buffers.hpp numbers them.
const buffer = {file: 0, name: 1, settings: 2, reply: 3, bytes: 4, edits: 5, secondFile: 6, directions: 7, lyrics: 8, theme: 9, title: 10, look: 11};
/** @type {Record<number, ErrorKind>} */
const errorKinds = {1: 'badInput', 2: 'cancelled'};

const maxFileMegabytes = 256;

export class SledsongError extends Error {
    /**
     * @param {ErrorKind} kind
     * @param {string} message One line that gives the cause.
     */
    constructor(kind, message) {
        super(message);
        this.name = 'SledsongError';
        this.kind = kind;
    }
}

/**
 * Throws for a file that is too large, so that it need not be read.
 * @param {number} byteCount
 */
export function checkFileSize(byteCount) {
    if (byteCount > maxFileMegabytes * 2 ** 20) {
        throw new SledsongError('badInput', `the file is larger than the limit of ${maxFileMegabytes} MB`);
    }
}

/**
 * WASI's C library refers to a few calls for files and the environment, which the core makes only to abort.
 * @param {WebAssembly.Module} module
 */
function wasiStubs(module) {
    const wanted = WebAssembly.Module.imports(module).filter(entry => entry.module === 'wasi_snapshot_preview1');
    const refusal = (/** @type {string} */ name) => () => {
        throw new SledsongError('failed', `the module stopped, in a call to ${name}`);
    };
    return Object.fromEntries(wanted.map(({name}) => [name, refusal(name)]));
}

export class Instance {
    #decoder = new TextDecoder();

    /**
     * @param {WebAssembly.Module} module
     * @param {(share: number) => boolean} progress
     */
    static async start(module, progress) {
        const imports = {host: {progress}, wasi_snapshot_preview1: wasiStubs(module)};
        const {exports} = await WebAssembly.instantiate(module, imports);
        return new Instance(/** @type {Exports} */ (/** @type {unknown} */ (exports)));
    }

    /** @param {Exports} exports */
    constructor(exports) {
        this.exports = exports;
        exports._initialize();
    }

    /**
     * @template Reply
     * @param {Command} command
     * @param {{file?: FileBytes, name?: string, settings?: unknown, numbers?: number[], edits?: unknown,
     *     secondFile?: Uint8Array, directions?: unknown[], lyrics?: string, theme?: string, title?: string, look?: object}} input
     * @returns {Reply}
     */
    run(command, {file = new Uint8Array(), name = '', settings = {}, numbers = [], edits = null, secondFile, directions = [], look = {}, ...texts} = {}) {
        checkFileSize(file.byteLength);
        this.#fill(buffer.file, ArrayBuffer.isView(file) ? file : new Uint8Array(file));
        this.#fill(buffer.name, new TextEncoder().encode(name));
        this.#fill(buffer.settings, new TextEncoder().encode(JSON.stringify(settings)));
        this.#fill(buffer.edits, new TextEncoder().encode(JSON.stringify(edits)));
        this.#fill(buffer.directions, new TextEncoder().encode(JSON.stringify(directions)));
        for (const key of /** @type {const} */ (['lyrics', 'theme', 'title'])) this.#fill(buffer[key], new TextEncoder().encode(texts[key]));
        this.#fill(buffer.look, new TextEncoder().encode(JSON.stringify({colours: {}, ...look})));
        this.#fill(buffer.secondFile, secondFile ?? new Uint8Array());
        const status = this.exports[command](...numbers);
        if (status !== 0) throw new SledsongError(errorKinds[status] ?? 'failed', this.#replyText());
        return this.reply();
    }

    /**
     * @template Reply
     * @returns {Reply}
     */
    reply() {
        return JSON.parse(this.#replyText());
    }

    /** A copy of the file or table that the last command gave. */
    bytes() {
        return this.#view(buffer.bytes).slice();
    }

    #replyText() {
        return this.#decoder.decode(this.#view(buffer.reply));
    }

    /**
     * @param {number} index
     * @param {Uint8Array} bytes
     */
    #fill(index, bytes) {
        this.exports.resize_buffer(index, bytes.length);
        this.#view(index).set(bytes);
    }

    /**
     * Good until the next call into the module, which may grow its memory.
     * @param {number} index
     */
    #view(index) {
        const {exports} = this;
        return new Uint8Array(exports.memory.buffer, exports.buffer_data(index) >>> 0, exports.buffer_size(index) >>> 0);
    }
}
