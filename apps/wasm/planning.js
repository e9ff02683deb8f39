// @ts-check

import {Handle} from './handle.js';

/** @import {Instance} from './instance.js' */
/** @import {Direction, PlanningProgress, PlanSummary} from './types.js' */

/** A track that is planned a few seconds at a time. It holds the module's memory until it is closed. */
export class Planning {
    #instance;
    #handle;

    /**
     * @param {Instance} instance
     * @param {{address: number, musicStart: number}} opened
     */
    constructor(instance, {address, musicStart}) {
        this.#instance = instance;
        this.#handle = new Handle('planning', address, instance.exports.close_planning);
        /** Ride time is song time plus this. */
        this.musicStart = musicStart;
    }

    /** @returns {PlanningProgress} */
    goOn() {
        return this.#instance.run('plan_on', {numbers: [this.#handle.address]});
    }

    /** @returns {Uint8Array<ArrayBuffer>} The track as far as it is fixed. It is unchecked, and only to be watched. */
    preview() {
        this.#instance.run('preview', {numbers: [this.#handle.address]});
        return this.#instance.bytes();
    }

    /**
     * Takes these in place of those that it had, and goes back only to shortly before the first that differs.
     * @param {Direction[]} directions
     */
    redirect(directions) {
        this.#instance.run('redirect', {directions, numbers: [this.#handle.address]});
    }

    /** @returns {{summary: PlanSummary, track: Uint8Array<ArrayBuffer>}} Just what `plan` gives. It can be redirected again. */
    finish() {
        return {summary: this.#instance.run('finish_planning', {numbers: [this.#handle.address]}), track: this.#instance.bytes()};
    }

    close() {
        this.#handle.close();
    }
}
