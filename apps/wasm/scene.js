// @ts-check

/** @import {Instance} from './instance.js' */
/** @import {DrawList, FileBytes, Look, Span} from './types.js' */

/** A track, ridden once and ready to be drawn. It holds the module's memory until it is closed. */
export class Scene {
    #instance;
    #address;

    /**
     * @param {Instance} instance
     * @param {FileBytes} track
     */
    constructor(instance, track) {
        /** @type {{address: number, durationSeconds: number, usualSpan: Span}} */
        const {address, durationSeconds, usualSpan} = instance.run('open_scene', {file: track});
        this.#instance = instance;
        this.#address = address;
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
    restyle(widthPx, heightPx, {theme, trail, strip, title, fade, zoom, autoZoom, excerpt, reducedMotion = false, credit = true, ...details}) {
        const look = [trail, strip, title, fade, zoom, autoZoom, reducedMotion, credit].map(Number);
        const {fromSeconds = 0, toSeconds = this.durationSeconds} = excerpt ?? this.usualSpan;
        this.#instance.run('restyle', {theme, settings: {colours: {}, ...details}, numbers: [this.#open(), widthPx, heightPx, ...look, fromSeconds, toSeconds]});
    }

    /**
     * @param {number} seconds In ride time.
     * @param {{x: number, y: number}} dragPx Slides the world across the picture, for looking around.
     * @returns {DrawList}
     */
    drawMoment(seconds, dragPx = {x: 0, y: 0}) {
        const {exports} = this.#instance;
        const address = exports.draw_moment(this.#open(), seconds, dragPx.x, dragPx.y) >>> 0;
        const memory = exports.memory.buffer;
        const picture = new DataView(memory, address);
        const word = (/** @type {number} */ index) => picture.getUint32(4 * index, true);
        return {
            background: picture.getUint32(0),
            shapes: new DataView(memory, word(1), 16 * word(2)),
            verbs: new Uint8Array(memory, word(3), word(4)),
            coordinates: new Float32Array(memory, word(5), word(6)),
            axes: new DataView(memory, word(7), 20 * word(8)),
            labels: this.#instance.reply(),
        };
    }

    close() {
        this.#instance.exports.close_scene(this.#address);
        this.#address = 0;
    }

    #open() {
        if (this.#address === 0) throw new Error('the scene is closed');
        return this.#address;
    }
}
