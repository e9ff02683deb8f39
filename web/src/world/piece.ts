import {vertexLayout, type Vector} from '../core';
import type {Shape} from './frame';

/** One of the core's meshes, on the GPU. */
export class Piece {
    readonly #gl: WebGL2RenderingContext;
    #mesh: Shape | null = null;
    #held: {array: WebGLVertexArrayObject; buffers: WebGLBuffer[]} | null = null;
    #isStale = true;

    constructor(gl: WebGL2RenderingContext) {
        this.#gl = gl;
    }

    fill(mesh: Shape): this {
        this.#mesh = mesh;
        this.#isStale = true;
        return this;
    }

    draw(offset: WebGLUniformLocation | null, eye: Vector): void {
        const [gl, mesh] = [this.#gl, this.#mesh];
        if (!mesh || mesh.indices.length === 0) return;
        this.#held ??= {array: gl.createVertexArray(), buffers: [gl.createBuffer(), gl.createBuffer()]};
        gl.bindVertexArray(this.#held.array);
        if (this.#isStale) this.#upload(mesh, this.#held.buffers);
        gl.uniform3fv(offset, mesh.origin.map((place, i) => place - eye[i]));
        gl.drawElements(gl.TRIANGLES, mesh.indices.length, gl.UNSIGNED_INT, 0);
    }

    /** It is sent again if it is drawn again. */
    free(): void {
        for (const buffer of this.#held?.buffers ?? []) this.#gl.deleteBuffer(buffer);
        this.#gl.deleteVertexArray(this.#held?.array ?? null);
        this.#held = null;
        this.#isStale = true;
    }

    #upload({vertices, indices}: Shape, buffers: WebGLBuffer[]): void {
        const gl = this.#gl;
        gl.bindBuffer(gl.ARRAY_BUFFER, buffers[0]);
        gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
        gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffers[1]);
        gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
        const {bytes, position, colour, normal, material} = vertexLayout;
        const attributes = [[gl.FLOAT, position], [gl.UNSIGNED_BYTE, colour], [gl.BYTE, normal], [gl.UNSIGNED_BYTE, material]];
        for (const [attribute, [type, place]] of attributes.entries()) {
            gl.vertexAttribPointer(attribute, 4, type, true, bytes, place);
            gl.enableVertexAttribArray(attribute);
        }
        this.#isStale = false;
    }
}
