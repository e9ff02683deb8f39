import {Color, LinearSRGBColorSpace, MathUtils, PerspectiveCamera, Scene, WebGLRenderer} from 'three';
import type {Camera} from '../core';
import type {WorldFrame} from '../film/film-worker';
import {Materials} from './materials';
import {Piece} from './piece';

/** Puts a world's views on a canvas, at the size that the canvas has. */
export class Painter {
    readonly #renderer: WebGLRenderer;
    readonly #scene = new Scene();
    readonly #camera = new PerspectiveCamera();
    readonly #materials = new Materials();
    readonly #stars = new Piece(this.#materials.stars, -1);
    readonly #solid = new Piece(this.#materials.solid, 1);
    readonly #glow = new Piece(this.#materials.glow, 2);
    /** Those that have come into view so far. */
    readonly #chunks = new Map<number, Piece>();

    constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
        this.#renderer = new WebGLRenderer({canvas, context});
        this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    }

    get canvas(): HTMLCanvasElement {
        return this.#renderer.domElement;
    }

    /** The browser may take its graphics away at any time, and what is painted then is blank. */
    get isLost(): boolean {
        return this.#renderer.getContext().isContextLost();
    }

    paint(view: WorldFrame): void {
        if (view.sky) this.#takeOn(view.sky);
        this.#solid.fill(view.solid);
        this.#glow.fill(view.glow);
        for (const [index, mesh] of view.newChunks) this.#chunks.set(index, new Piece(this.#materials.solid).fill(mesh));

        const pieces = [...view.chunks.flatMap(index => this.#chunks.get(index) ?? []), this.#solid, this.#glow];
        this.#scene.clear().add(this.#stars.object);
        for (const piece of pieces) this.#scene.add(piece.seenFrom(view.camera.position));

        const {width, height} = this.canvas;
        this.#aim(view.camera, width / height);
        this.#renderer.setViewport(0, 0, width, height);
        this.#renderer.render(this.#scene, this.#camera);
    }

    /** Frees all that it holds of the last world. */
    forget(): void {
        for (const piece of [...this.#chunks.values(), this.#stars, this.#solid, this.#glow]) piece.free();
        this.#chunks.clear();
        this.#scene.clear();
    }

    #takeOn({colour, stars}: NonNullable<WorldFrame['sky']>): void {
        this.forget();
        this.#stars.fill(stars);
        this.#scene.background = new Color().setFromVector3(this.#materials.sky.fromArray(colour).divideScalar(255));
    }

    #aim({forward, up, fieldOfView, nearest, furthest, fogFrom}: Camera, aspect: number): void {
        const upright = 2 * Math.atan(Math.tan(fieldOfView / 2) / Math.min(aspect, 1));
        Object.assign(this.#camera, {fov: MathUtils.radToDeg(upright), aspect, near: nearest, far: furthest});
        this.#camera.updateProjectionMatrix();
        this.#camera.up.fromArray(up);
        this.#camera.lookAt(...forward);
        this.#materials.fogDepths.set(fogFrom, furthest);
    }
}
