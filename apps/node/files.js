// Reading inputs, and writing an output whole or not at all.

import {readFileSync, statSync} from 'node:fs';
import {dirname, extname} from 'node:path';

import writeAtomically from 'write-file-atomic';

import {about, refusal} from './console.js';
import {checkFileSize} from './index.js';

export const standardOutput = '-';

/** @param {string} path */
const statusOf = path => statSync(path, {bigint: true, throwIfNoEntry: false});

/**
 * @template Answer
 * @param {string} path
 * @param {(bytes: Uint8Array) => Answer} read
 */
export function readInput(path, read) {
    return about(path, () => {
        const status = statusOf(path);
        if (!status) throw refusal('no such file');
        if (!status.isFile()) throw refusal('it is not an ordinary file');
        checkFileSize(Number(status.size));
        return read(readFileSync(path));
    });
}

/**
 * Throws unless a track may be saved there.
 * @param {string} path
 * @param {string[]} inputs
 * @returns {'json' | 'trk'} Its format.
 */
export function checkOutput(path, inputs) {
    if (path === standardOutput) return 'json';
    return about(path, () => {
        const format = extname(path).slice(1).toLowerCase();
        if (format !== 'json' && format !== 'trk') throw refusal("the output's name must end in .track.json or .trk");
        if (!statusOf(dirname(path))?.isDirectory()) throw refusal('its folder does not exist');
        const old = statusOf(path);
        if (old && !old.isFile()) throw refusal('it is not an ordinary file');
        if (old && inputs.map(statusOf).some(input => input?.dev === old.dev && input.ino === old.ino)) {
            throw refusal('the output would replace an input');
        }
        return format;
    });
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function save(path, bytes) {
    if (path === standardOutput) process.stdout.write(bytes);
    else about(path, () => writeAtomically.sync(path, Buffer.from(bytes)));
}
