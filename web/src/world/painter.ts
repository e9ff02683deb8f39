import glowShader from '../../../src/coaster/shaders/glow.glsl?raw';
import outlineShader from '../../../src/coaster/shaders/outline.glsl?raw';
import shadowShader from '../../../src/coaster/shaders/shadow.glsl?raw';
import skyShader from '../../../src/coaster/shaders/sky.glsl?raw';
import solidShader from '../../../src/coaster/shaders/solid.glsl?raw';
import type {WorldFrame} from './frame';
import {Piece} from './piece';
import {shadowMapPx, Tools} from './tools';

/** Puts a world's views on a canvas, at the size that the canvas has, as src/media/world_painter.cpp does. */
export class Painter {
    readonly canvas: HTMLCanvasElement;
    readonly #gl: WebGL2RenderingContext;
    readonly #solid: Piece;
    readonly #sky: Piece;
    readonly #glow: Piece;
    /** Those that have been in view lately. */
    readonly #chunks = new Map<number, Piece>();
    #tools: Tools | null = null;

    constructor(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext) {
        this.canvas = canvas;
        this.#gl = gl;
        [this.#solid, this.#sky, this.#glow] = [0, 1, 2].map(() => new Piece(gl));
        canvas.addEventListener('webglcontextlost', event => {
            // This asks for the graphics back, which come empty.
            event.preventDefault();
            this.#free();
            this.#tools = null;
        });
    }

    /** The browser may take its graphics away at any time, and what is painted then is blank. */
    get isLost(): boolean {
        return this.#gl.isContextLost();
    }

    paint(view: WorldFrame): void {
        if (view.isFirst) this.forget();
        for (const index of view.goneChunks) {
            this.#chunks.get(index)?.free();
            this.#chunks.delete(index);
        }
        for (const [index, mesh] of view.newChunks) this.#chunks.set(index, new Piece(this.#gl).fill(mesh));
        this.#solid.fill(view.solid);
        this.#sky.fill(view.sky);
        this.#glow.fill(view.glow);
        if (!this.isLost) this.#draw((this.#tools ??= new Tools(this.#gl)), view);
    }

    /** Frees all that it holds of the last world. */
    forget(): void {
        this.#free();
        this.#chunks.clear();
    }

    #free(): void {
        for (const piece of [...this.#chunks.values(), this.#solid, this.#sky, this.#glow]) piece.free();
    }

    #draw(tools: Tools, view: WorldFrame): void {
        const gl = this.#gl;
        const eye = view.camera.position;
        const drawSolids = (offset: WebGLUniformLocation | null, chunks: number[]): void => {
            this.#solid.draw(offset, eye);
            for (const index of chunks) this.#chunks.get(index)?.draw(offset, eye);
        };
        const startOn = (framebuffer: WebGLFramebuffer | null, width: number, height: number): void => {
            gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
            gl.viewport(0, 0, width, height);
            gl.clear(gl.DEPTH_BUFFER_BIT);
        };
        gl.bufferData(gl.UNIFORM_BUFFER, view.uniforms, gl.STREAM_DRAW);
        gl.disable(gl.BLEND);
        gl.depthMask(true);
        gl.enable(gl.CULL_FACE);

        gl.cullFace(gl.BACK);
        if (view.hasShadows) {
            startOn(tools.shadowFramebuffer, shadowMapPx, shadowMapPx);
            drawSolids(tools.use(shadowShader), view.casters);
        }
        startOn(null, gl.drawingBufferWidth, gl.drawingBufferHeight);
        drawSolids(tools.use(solidShader, view.defines), view.chunks);
        gl.cullFace(gl.FRONT);
        drawSolids(tools.use(outlineShader), view.outlined);

        gl.disable(gl.CULL_FACE);
        gl.depthMask(false);
        tools.use(skyShader);
        gl.bindVertexArray(null);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
        gl.enable(gl.BLEND);
        this.#sky.draw(tools.use(glowShader, '#define FAR\n'), eye);
        this.#glow.draw(tools.use(glowShader), eye);
    }
}
