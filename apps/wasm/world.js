// @ts-check

/** @import {Instance} from './instance.js' */
/** @import {Camera, Command, Glance, Mesh, Vector, View} from './types.js' */

/** @typedef {[address: number, count: number]} Place */
/** @typedef {{origin: Vector, positions: Place, colours: Place, indices: Place}} PlacedMesh */

/** As src/coaster/worlds.hpp numbers them. */
export const classicKinds = /** @type {const} */ (['loop', 'torus', 'mobius']);
export const mostClassicTurns = 12;

/** A 3D ride, as src/coaster/world.hpp describes it. It holds the module's memory until it is closed. */
export class World {
    #instance;
    #address;

    /**
     * @param {Instance} instance
     * @param {{address: number, durationSeconds: number, musicStartSeconds?: number, skyColour: Vector}} opened
     */
    constructor(instance, {address, durationSeconds, musicStartSeconds, skyColour}) {
        this.#instance = instance;
        this.#address = address;
        this.durationSeconds = durationSeconds;
        /** Only a song's coaster has one. */
        this.musicStartSeconds = musicStartSeconds;
        /** Red, green and blue, from 0 to 255. */
        this.skyColour = skyColour;
    }

    /** @param {number} index One of a view's `chunks`. */
    chunk(index) {
        return this.#mesh(this.#ask('world_chunk', index));
    }

    farStars() {
        return this.#mesh(this.#ask('world_far_stars'));
    }

    /**
     * @param {number} seconds In ride time.
     * @param {number} aspect The picture's width over its height.
     * @param {Glance} glance
     */
    viewAt(seconds, aspect, {across, down} = {across: 0, down: 0}) {
        return this.#view(this.#ask('world_view', seconds, aspect, across, down));
    }

    /**
     * @param {number} aspect
     * @param {Glance} glance
     */
    overview(aspect, {across, down} = {across: 0, down: 0}) {
        return this.#view(this.#ask('world_overview', aspect, across, down));
    }

    close() {
        this.#instance.exports.close_world(this.#address);
        this.#address = 0;
    }

    /**
     * @template Reply
     * @param {Command} command
     * @param {number[]} numbers
     * @returns {Reply}
     */
    #ask(command, ...numbers) {
        if (this.#address === 0) throw new Error('the world is closed');
        return this.#instance.run(command, {numbers: [this.#address, ...numbers]});
    }

    /**
     * @param {{camera: Camera, chunks: number[], solid: PlacedMesh, glow: PlacedMesh}} placed
     * @returns {View}
     */
    #view({camera, chunks, solid, glow}) {
        return {camera, chunks, solid: this.#mesh(solid), glow: this.#mesh(glow)};
    }

    /**
     * @param {PlacedMesh} placed
     * @returns {Mesh}
     */
    #mesh({origin, positions, colours, indices}) {
        const memory = this.#instance.exports.memory.buffer;
        return {
            origin,
            positions: new Float32Array(memory, ...positions),
            colours: new Uint8Array(memory, ...colours),
            indices: new Uint32Array(memory, ...indices),
        };
    }
}
