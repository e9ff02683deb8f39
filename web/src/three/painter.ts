import {Color, LinearSRGBColorSpace, MathUtils, PerspectiveCamera, Scene, WebGLRenderer} from 'three';
import type {Camera, View, World} from '../core';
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
    #world: World | null = null;

    constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
        this.#renderer = new WebGLRenderer({canvas, context});
        this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    }

    get canvas(): HTMLCanvasElement {
        return this.#renderer.domElement;
    }

    /** `view` must be the last thing that the core gave, since its meshes lie in the module's memory. */
    paint(world: World, view: View): void {
        if (world !== this.#world) this.forget();
        this.#solid.fill(view.solid);
        this.#glow.fill(view.glow);
        if (!this.#world) this.#takeOn(world);

        const pieces = [...view.chunks.map(index => this.#chunk(world, index)), this.#solid, this.#glow];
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
        this.#world = null;
    }

    #takeOn(world: World): void {
        this.#world = world;
        this.#stars.fill(world.farStars());
        const sky = this.#materials.sky.fromArray(world.skyColour).divideScalar(255);
        this.#scene.background = new Color().setFromVector3(sky);
    }

    #chunk(world: World, index: number): Piece {
        const piece = this.#chunks.get(index) ?? new Piece(this.#materials.solid).fill(world.chunk(index));
        this.#chunks.set(index, piece);
        return piece;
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
