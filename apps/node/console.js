// What is told on standard error, and the exit statuses, as the native program has them.

import {SledsongError} from './index.js';

export const exitStatus = {done: 0, checkFailed: 1, badInput: 2, failed: 3};

/**
 * A user's text must not steer the terminal.
 * @param {string} text
 */
export const printable = text => text.replace(/\p{Cc}/gu, '\ufffd');

/** @param {string} message */
export const refusal = message => new SledsongError('badInput', message);

/**
 * @param {string} path
 * @param {string[]} warnings
 */
export function warn(path, warnings) {
    for (const warning of warnings) console.error(printable(`sledsong: ${path}: warning: ${warning}`));
}

/** @param {Error} error */
export function complain(error) {
    console.error(printable(`sledsong: ${error.message}`));
    return error instanceof SledsongError && error.kind === 'badInput' ? exitStatus.badInput : exitStatus.failed;
}

/**
 * Does the work, and names the file in its error.
 * @template Answer
 * @param {string} path
 * @param {() => Answer} work
 */
export function about(path, work) {
    try {
        return work();
    } catch (error) {
        if (error instanceof Error) error.message = `${path}: ${error.message}`;
        throw error;
    }
}
