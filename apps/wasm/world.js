// @ts-check

import {Handle} from './handle.js';
import {meshIn} from './mesh.js';
import {pictureAt} from './picture.js';

/** @import {Instance} from './instance.js' */
/** @import {Command, Detail, Glance, Look, Mesh, Vector, View} from './types.js' */

/** @typedef {Parameters<typeof meshIn>[1]} PlacedMesh */

/** As src/scene/look.hpp numbers them. */
export const viewpoints = /** @type {const} */ (['side', 'first-person', 'chase', 'trackside', 'director']);

/** As src/coaster/worlds.hpp numbers them. */
export const classicKinds = /** @type {const} */ (['loop', 'torus', 'mobius']);
export const mostClassicTurns = 12;

/** A 3D ride, as src/coaster/world.hpp describes it. It holds the module's memory until it is closed. */
export class World {
    #instance;
    #handle;

    /**
     * @param {Instance} instance
     * @param {{address: number, durationSeconds: number, musicStartSeconds?: number, skyColour: Vector}} opened
     */
    constructor(instance, {address, durationSeconds, musicStartSeconds, skyColour}) {
        this.#instance = instance;
        this.#handle = new Handle('world', address, instance.exports.close_world);
        this.durationSeconds = durationSeconds;
        /** Only a song's coaster has one. */
        this.musicStartSeconds = musicStartSeconds;
        /** Red, green and blue, from 0 to 255. */
        this.skyColour = skyColour;
    }

    /** @param {number} index One of a view's `chunks` or `casters`. Its mesh is made each time. */
    chunk(index) {
        return this.#mesh(this.#ask('world_chunk', index));
    }

    /** The first moment's sky, for a painter that has no shaders. */
    farStars() {
        return this.#mesh(this.#ask('world_far_stars'), true);
    }

    /**
     * Never the director's, but his choice. Where a sled's is `side`, its flat picture is meant.
     * @param {number} seconds
     */
    viewpointAt(seconds) {
        return viewpoints[/** @type {number} */ (this.#ask('world_viewpoint', seconds))];
    }

    /**
     * @param {number} seconds In ride time.
     * @param {number} aspect The picture's width over its height.
     * @param {Glance} glance
     * @param {Detail} detail
     */
    viewAt(seconds, aspect, {across, down} = {across: 0, down: 0}, {heightPx = 720, draft = false} = {}) {
        return this.#view(this.#ask('world_view', aspect, heightPx, across, down, Number(draft), seconds));
    }

    /**
     * @param {number} aspect
     * @param {Glance} glance
     * @param {Detail} detail
     */
    overview(aspect, {across, down} = {across: 0, down: 0}, {heightPx = 720, draft = false} = {}) {
        return this.#view(this.#ask('world_overview', aspect, heightPx, across, down, Number(draft)));
    }

    /**
     * Lays out the title and the words.
     * @param {number} widthPx
     * @param {number} heightPx
     * @param {Partial<Look>} look
     */
    restyleCaptions(widthPx, heightPx, {theme, excerpt, ...look}) {
        const {fromSeconds = 0, toSeconds = this.durationSeconds} = excerpt ?? {};
        this.#instance.run('restyle_captions', {theme, look, numbers: [this.#handle.address, widthPx, heightPx, fromSeconds, toSeconds]});
    }

    /** @param {number} seconds What lies over that moment's picture. */
    drawCaptions(seconds) {
        return pictureAt(this.#instance, this.#instance.exports.draw_captions(this.#handle.address, seconds));
    }

    close() {
        this.#handle.close();
    }

    /**
     * @template Reply
     * @param {Command} command
     * @param {number[]} numbers
     * @returns {Reply}
     */
    #ask(command, ...numbers) {
        return this.#instance.run(command, {numbers: [this.#handle.address, ...numbers]});
    }

    /**
     * @param {Omit<View, 'solid' | 'sky' | 'glow' | 'uniforms'> & Record<'solid' | 'sky' | 'glow', PlacedMesh> & {uniforms: [number, number]}} placed
     * @returns {View}
     */
    #view({solid, sky, glow, uniforms, ...rest}) {
        const numbers = new Float32Array(this.#instance.exports.memory.buffer, ...uniforms);
        return {...rest, uniforms: numbers, solid: this.#mesh(solid), sky: this.#mesh(sky, true), glow: this.#mesh(glow, true)};
    }

    /**
     * @param {PlacedMesh} placed
     * @returns {Mesh}
     */
    #mesh(placed, glows = false) {
        return meshIn(this.#instance.exports.memory.buffer, placed, glows);
    }
}
