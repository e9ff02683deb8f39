// @ts-check

/** @import {Instance} from './instance.js' */
/** @import {DrawList} from './types.js' */

/**
 * What the last call has drawn, as picture.hpp lays it out.
 * @param {Instance} instance
 * @param {number} address
 * @returns {DrawList}
 */
export function pictureAt(instance, address) {
    const memory = instance.exports.memory.buffer;
    const picture = new DataView(memory, address >>> 0);
    const word = (/** @type {number} */ index) => picture.getUint32(4 * index, true);
    return {
        background: picture.getUint32(0),
        shapes: new DataView(memory, word(1), 16 * word(2)),
        verbs: new Uint8Array(memory, word(3), word(4)),
        coordinates: new Float32Array(memory, word(5), word(6)),
        axes: new DataView(memory, word(7), 20 * word(8)),
        labels: instance.reply(),
    };
}
