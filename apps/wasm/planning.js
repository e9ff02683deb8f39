// @ts-check

/** @import {Instance} from './instance.js' */
/** @import {Direction, PlanningProgress, PlanSummary} from './types.js' */

/** A track that is planned a few seconds at a time. It holds the module's memory until it is closed. */
export class Planning {
    #instance;
    #address;

    /**
     * @param {Instance} instance
     * @param {{address: number, musicStart: number}} opened
     */
    constructor(instance, {address, musicStart}) {
        this.#instance = instance;
        this.#address = address;
        /** Ride time is song time plus this. */
        this.musicStart = musicStart;
    }

    /** @returns {PlanningProgress} */
    goOn() {
        return this.#instance.run('plan_on', {numbers: [this.#open()]});
    }

    /** @returns {Uint8Array<ArrayBuffer>} The track as far as it is fixed. It is unchecked, and only to be watched. */
    preview() {
        this.#instance.run('preview', {numbers: [this.#open()]});
        return this.#instance.bytes();
    }

    /**
     * Takes these in place of those that it had, and goes back only to shortly before the first that differs.
     * @param {Direction[]} directions
     */
    redirect(directions) {
        this.#instance.run('redirect', {directions, numbers: [this.#open()]});
    }

    /** @returns {{summary: PlanSummary, track: Uint8Array<ArrayBuffer>}} Just what `plan` gives. It can be redirected again. */
    finish() {
        return {summary: this.#instance.run('finish_planning', {numbers: [this.#open()]}), track: this.#instance.bytes()};
    }

    close() {
        this.#instance.exports.close_planning(this.#address);
        this.#address = 0;
    }

    #open() {
        if (this.#address === 0) throw new Error('the planning is closed');
        return this.#address;
    }
}
