// Loads sledsong.wasm in a page, a worker or Node. Each call runs to its end, so a page should make them in a worker.

// As exports.cpp numbers them.
const buffer = {file: 0, name: 1, settings: 2, reply: 3, track: 4};
const errorKinds = {1: 'badInput', 2: 'cancelled', 3: 'failed'};

const maxFileMegabytes = 256;

export class SledsongError extends Error {
    name = 'SledsongError';

    /**
     * @param {'badInput' | 'cancelled' | 'failed'} kind
     * @param {string} message One line that gives the cause.
     */
    constructor(kind, message) {
        super(message);
        this.kind = kind;
    }
}

/** WASI's C library refers to a few calls for files and the environment, which the core makes only to abort. */
function wasiStubs(module) {
    const wanted = WebAssembly.Module.imports(module).filter(entry => entry.module === 'wasi_snapshot_preview1');
    const refusal = name => () => {
        throw new SledsongError('failed', `the module stopped, in a call to ${name}`);
    };
    return Object.fromEntries(wanted.map(({name}) => [name, refusal(name)]));
}

/** The core. Its reports are those that the command line prints with `--json`. */
export class Sledsong {
    #exports;
    #progress = null;

    /**
     * @param {BufferSource} moduleBytes The contents of sledsong.wasm.
     * @returns {Promise<Sledsong>}
     */
    static async load(moduleBytes) {
        const module = await WebAssembly.compile(moduleBytes);
        const core = new Sledsong();
        const instance = await WebAssembly.instantiate(module, {
            host: {progress: share => core.#progress(share)},
            wasi_snapshot_preview1: wasiStubs(module),
        });
        core.#exports = instance.exports;
        core.#exports._initialize();
        return core;
    }

    /**
     * @param {Uint8Array | ArrayBuffer} song A MIDI file.
     * @param {{name?: string}} options `name` is the title of a song that has no legible one.
     * @returns {object}
     */
    info(song, {name = ''} = {}) {
        return this.#run('info', song, {name});
    }

    /**
     * @param {Uint8Array | ArrayBuffer} song A MIDI file.
     * @param {{fromSeconds?: number, toSeconds?: number}} excerpt The notes that start in it are played.
     * @returns {{seconds: number[], bytes: number[]}} The MIDI messages that play it, in order, three bytes to each.
     */
    messages(song, {fromSeconds, toSeconds} = {}) {
        return this.#run('messages', song, {}, fromSeconds ?? 0, toSeconds ?? Infinity);
    }

    /**
     * @param {Uint8Array | ArrayBuffer} song A MIDI file.
     * @param {{name?: string, settings?: object, onProgress?: (share: number) => boolean | void}} options
     *     `settings` has the saved track's keys, and `preset`. `onProgress` cancels by returning false.
     * @returns {{summary: object, track: Uint8Array}} `track` is the .track.json file.
     */
    plan(song, {name = '', settings = {}, onProgress = () => {}} = {}) {
        // An exception must not pass through the module, which would then free neither its stack nor its memory.
        const thrown = [];
        this.#progress = share => {
            try {
                return onProgress(share) !== false;
            } catch (error) {
                thrown.push(error);
                return false;
            }
        };
        try {
            const summary = this.#run('plan', song, {name, settings: JSON.stringify(settings)});
            return {summary, track: this.#view(buffer.track).slice()};
        } catch (error) {
            throw thrown[0] ?? error;
        }
    }

    /**
     * @param {Uint8Array | ArrayBuffer} track A .track.json file.
     * @returns {object}
     */
    check(track) {
        return this.#run('check', track, {});
    }

    #run(command, file, texts, ...numbers) {
        if (file.byteLength > maxFileMegabytes * 2 ** 20) {
            throw new SledsongError('badInput', `the file is larger than the limit of ${maxFileMegabytes} MB`);
        }
        this.#fill(buffer.file, ArrayBuffer.isView(file) ? file : new Uint8Array(file));
        for (const [name, text] of Object.entries(texts)) this.#fill(buffer[name], new TextEncoder().encode(text));
        const status = this.#exports[command](...numbers);
        const reply = new TextDecoder().decode(this.#view(buffer.reply));
        if (status !== 0) throw new SledsongError(errorKinds[status], reply);
        return JSON.parse(reply);
    }

    #fill(index, bytes) {
        this.#exports.resize_buffer(index, bytes.length);
        this.#view(index).set(bytes);
    }

    /** Good until the next call into the module, which may grow its memory. */
    #view(index) {
        const {buffer_data: data, buffer_size: size, memory} = this.#exports;
        return new Uint8Array(memory.buffer, data(index) >>> 0, size(index) >>> 0);
    }
}
