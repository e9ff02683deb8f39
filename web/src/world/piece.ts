import type {Mesh, Vector} from '../core';

/** One of the core's meshes, on the GPU. */
export class Piece {
    readonly #gl: WebGL2RenderingContext;
    #mesh: Mesh | null = null;
    #held: {array: WebGLVertexArrayObject; buffers: WebGLBuffer[]} | null = null;
    #isStale = true;

    constructor(gl: WebGL2RenderingContext) {
        this.#gl = gl;
    }

    fill(mesh: Mesh): this {
        this.#mesh = mesh;
        this.#isStale = true;
        return this;
    }

    /** Without `eye`, its origin is at the camera. */
    draw(offset: WebGLUniformLocation | null, eye?: Vector): void {
        const [gl, mesh] = [this.#gl, this.#mesh];
        if (!mesh || mesh.indices.length === 0) return;
        this.#held ??= {array: gl.createVertexArray(), buffers: [0, 1, 2].map(() => gl.createBuffer())};
        gl.bindVertexArray(this.#held.array);
        if (this.#isStale) this.#upload(mesh, this.#held.buffers);
        gl.uniform3fv(offset, mesh.origin.map((place, i) => (eye ? place - eye[i] : 0)));
        gl.drawElements(gl.TRIANGLES, mesh.indices.length, gl.UNSIGNED_INT, 0);
    }

    /** It is sent again if it is drawn again. */
    free(): void {
        for (const buffer of this.#held?.buffers ?? []) this.#gl.deleteBuffer(buffer);
        this.#gl.deleteVertexArray(this.#held?.array ?? null);
        this.#held = null;
        this.#isStale = true;
    }

    #upload({positions, colours, indices}: Mesh, buffers: WebGLBuffer[]): void {
        const gl = this.#gl;
        const send = (target: GLenum, place: number, values: ArrayBufferView): void => {
            gl.bindBuffer(target, buffers[place]);
            gl.bufferData(target, values, gl.STATIC_DRAW);
        };
        send(gl.ARRAY_BUFFER, 0, positions);
        gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
        send(gl.ARRAY_BUFFER, 1, colours);
        gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, 0, 0);
        send(gl.ELEMENT_ARRAY_BUFFER, 2, indices);
        for (const attribute of [0, 1]) gl.enableVertexAttribArray(attribute);
        this.#isStale = false;
    }
}
