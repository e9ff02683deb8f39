// @ts-check

/** @import {Mesh, Vector} from './types.js' */

/** As src/coaster/mesh.hpp lays a vertex out. */
export const vertexLayout = {bytes: 28, position: 0, colour: 16, normal: 20, material: 24, shade: 26, crisp: 27};

const toLight = [1, 2, 3].map(part => part / Math.hypot(1, 2, 3));

/**
 * Lit from one side, for a painter that has no shaders. It cannot fade a disc, so it is given none that needs that.
 * @param {Uint8Array} vertices
 * @param {boolean} glows
 */
function litColours(vertices, glows) {
    const signed = new Int8Array(vertices.buffer, vertices.byteOffset, vertices.length);
    return Uint8Array.from({length: (4 * vertices.length) / vertexLayout.bytes}, (_, index) => {
        const at = Math.floor(index / 4) * vertexLayout.bytes;
        const level = vertices[at + vertexLayout.colour + (index % 4)];
        if (index % 4 === 3) return glows ? (level * vertices[at + vertexLayout.crisp]) / 255 : level;
        const facing = toLight.reduce((sum, part, axis) => sum + (part * signed[at + vertexLayout.normal + axis]) / 127, 0);
        return glows ? level : level * Math.min(1, 0.75 + 0.25 * facing) * (1 - (0.7 * vertices[at + vertexLayout.shade]) / 255);
    });
}

/**
 * @param {ArrayBuffer} memory
 * @param {{origin: Vector, vertices: [number, number], indices: [number, number]}} placed Each by its address and count.
 * @param {boolean} glows
 * @returns {Mesh}
 */
export function meshIn(memory, {origin, vertices: [address, count], indices}, glows = false) {
    const vertices = new Uint8Array(memory, address, count * vertexLayout.bytes);
    const floats = new Float32Array(memory, address, vertices.length / 4);
    /** @type {Partial<Mesh>} */
    const made = {};
    return {
        origin,
        vertices,
        indices: new Uint32Array(memory, ...indices),
        get positions() {
            return (made.positions ??= Float32Array.from({length: 3 * count}, (_, i) => floats[(Math.floor(i / 3) * vertexLayout.bytes) / 4 + (i % 3)]));
        },
        get colours() {
            return (made.colours ??= litColours(vertices, glows));
        },
    };
}
