// @ts-check

import {Handle} from './handle.js';
import {pictureAt} from './picture.js';

/** @import {Instance} from './instance.js' */
/** @import {DrawList, FileBytes, Look, Span} from './types.js' */

/** A track, ridden once and ready to be drawn. It holds the module's memory until it is closed. */
export class Scene {
    #instance;
    #handle;

    /**
     * @param {Instance} instance
     * @param {FileBytes} track
     */
    constructor(instance, track) {
        /** @type {{address: number, durationSeconds: number, usualSpan: Span}} */
        const {address, durationSeconds, usualSpan} = instance.run('open_scene', {file: track});
        this.#instance = instance;
        this.#handle = new Handle('scene', address, instance.exports.close_scene);
        this.durationSeconds = durationSeconds;
        /** What a video shows, as the track's opening and length have it. */
        this.usualSpan = usualSpan;
    }

    /**
     * Works out the camera again, but not the ride.
     * @param {number} widthPx
     * @param {number} heightPx
     * @param {Look} look
     */
    restyle(widthPx, heightPx, {theme, excerpt, trail, strip, title, fade, autoZoom, ...rest}) {
        const {fromSeconds = 0, toSeconds = this.durationSeconds} = excerpt ?? this.usualSpan;
        // These are off if they are left out, and may be any truth value.
        const flags = Object.entries({trail, strip, title, fade, autoZoom}).map(([name, value]) => [name, Boolean(value)]);
        const look = {...rest, ...Object.fromEntries(flags)};
        this.#instance.run('restyle', {theme, look, numbers: [this.#handle.address, widthPx, heightPx, fromSeconds, toSeconds]});
    }

    /**
     * @param {number} seconds In ride time.
     * @param {{x: number, y: number}} dragPx Slides the world across the picture, for looking around.
     * @returns {DrawList}
     */
    drawMoment(seconds, dragPx = {x: 0, y: 0}) {
        return pictureAt(this.#instance, this.#instance.exports.draw_moment(this.#handle.address, seconds, dragPx.x, dragPx.y));
    }

    close() {
        this.#handle.close();
    }
}
