import fragmentShader from '../../../src/coaster/shaders/mesh.frag?raw';
import vertexShader from '../../../src/coaster/shaders/mesh.vert?raw';
import type {Camera, Vector} from '../core';
import type {WorldFrame} from '../film/film-worker';
import {Piece} from './piece';

function linked(gl: WebGL2RenderingContext): WebGLProgram {
    const program = gl.createProgram();
    for (const [kind, source] of [[gl.VERTEX_SHADER, vertexShader], [gl.FRAGMENT_SHADER, fragmentShader]] as const) {
        const shader = gl.createShader(kind);
        if (!shader) continue;
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.depthFunc(gl.LEQUAL);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE);
    return program;
}

function across([ax, ay, az]: Vector, [bx, by, bz]: Vector): Vector {
    const [x, y, z] = [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
    const length = Math.hypot(x, y, z);
    return [x / length, y / length, z / length];
}

function axesOf({forward, up}: Camera): number[] {
    const right = across(forward, up);
    const upright = across(right, forward);
    return [...right, ...upright, ...across(upright, right)];
}

/** Puts a world's views on a canvas, at the size that the canvas has, as src/media/world_painter.cpp does. */
export class Painter {
    readonly canvas: HTMLCanvasElement;
    readonly #gl: WebGL2RenderingContext;
    readonly #stars: Piece;
    readonly #solid: Piece;
    readonly #glow: Piece;
    /** Those that have come into view so far. */
    readonly #chunks = new Map<number, Piece>();
    #program: WebGLProgram | null = null;
    #sky = [0, 0, 0];

    constructor(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext) {
        this.canvas = canvas;
        this.#gl = gl;
        [this.#stars, this.#solid, this.#glow] = [0, 1, 2].map(() => new Piece(gl));
        canvas.addEventListener('webglcontextlost', event => {
            // This asks for the graphics back, which come empty.
            event.preventDefault();
            this.#free();
            this.#program = null;
        });
    }

    /** The browser may take its graphics away at any time, and what is painted then is blank. */
    get isLost(): boolean {
        return this.#gl.isContextLost();
    }

    paint(view: WorldFrame): void {
        if (view.sky) {
            this.forget();
            this.#stars.fill(view.sky.stars);
            this.#sky = view.sky.colour.map(level => level / 255);
        }
        this.#solid.fill(view.solid);
        this.#glow.fill(view.glow);
        for (const [index, mesh] of view.newChunks) this.#chunks.set(index, new Piece(this.#gl).fill(mesh));
        if (!this.isLost) this.#draw((this.#program ??= linked(this.#gl)), view);
    }

    /** Frees all that it holds of the last world. */
    forget(): void {
        this.#free();
        this.#chunks.clear();
    }

    #free(): void {
        for (const piece of [...this.#chunks.values(), this.#stars, this.#solid, this.#glow]) piece.free();
    }

    #draw(program: WebGLProgram, {camera, chunks}: WorldFrame): void {
        const gl = this.#gl;
        const [offset, axes, lens, fog, fogColour] = ['offset', 'axes', 'lens', 'fog', 'fog_colour'].map(name => gl.getUniformLocation(program, name));
        const {position, fieldOfView, nearest, furthest, fogFrom} = camera;
        const aspect = this.canvas.width / this.canvas.height;
        const scale = Math.min(aspect, 1) / Math.tan(fieldOfView / 2);
        gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
        gl.uniformMatrix3fv(axes, false, axesOf(camera));

        gl.disable(gl.BLEND);
        gl.disable(gl.DEPTH_TEST);
        gl.depthMask(true);
        gl.clearColor(this.#sky[0], this.#sky[1], this.#sky[2], 1);
        gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
        gl.uniform4f(lens, scale / aspect, scale, 0, 0);
        gl.uniform2f(fog, 0, 0);
        this.#stars.draw(offset);

        const range = furthest - nearest;
        gl.enable(gl.DEPTH_TEST);
        gl.uniform4f(lens, scale / aspect, scale, (furthest + nearest) / range, (-2 * furthest * nearest) / range);
        gl.uniform2f(fog, fogFrom, 1 / Math.max(furthest - fogFrom, 1e-6));
        gl.uniform3fv(fogColour, this.#sky);
        for (const index of chunks) this.#chunks.get(index)?.draw(offset, position);
        this.#solid.draw(offset, position);

        gl.uniform3f(fogColour, 0, 0, 0);
        gl.enable(gl.BLEND);
        gl.depthMask(false);
        this.#glow.draw(offset, position);
    }
}
