// @ts-check
// Loads sledsong.wasm in a page, a worker or Node. Each call runs to its end, so a page should plan in a worker.

import {Instance} from './instance.js';
import {Planning} from './planning.js';
import {Scene} from './scene.js';
import {classicKinds, viewpoints, World} from './world.js';

export {checkFileSize, SledsongError} from './instance.js';
export {vertexLayout} from './mesh.js';
export {mostClassicTurns, viewpoints} from './world.js';
export {classicKinds, Planning, Scene, World};

/** @import * as Core from './types.js' */

export const framesPerSecond = 40;
/** The rate of the sound that `hear` takes. */
export const heardSamplesPerSecond = 22050;

/**
 * @template Row
 * @param {Instance} instance Has just given a table.
 * @param {number} width
 * @param {(cells: Float64Array) => Row} rowOf
 */
function rowsFrom(instance, width, rowOf) {
    const table = new Float64Array(instance.bytes().buffer);
    return Array.from({length: table.length / width}, (_, row) => rowOf(table.subarray(row * width, (row + 1) * width)));
}

/** The core. The reports of `info`, `plan` and `check` are those that the command line prints with `--json`. */
export class Sledsong {
    #instance;
    #host;

    /** @param {BufferSource | WebAssembly.Module} source The contents of sledsong.wasm, perhaps compiled already. */
    static async load(source) {
        const module = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source);
        /** @type {{progress: (share: number) => boolean}} */
        const host = {progress: () => true};
        return new Sledsong(await Instance.start(module, share => host.progress(share)), host);
    }

    /**
     * @param {Instance} instance
     * @param {{progress: (share: number) => boolean}} host
     */
    constructor(instance, host) {
        this.#instance = instance;
        this.#host = host;
    }

    /** @returns {Core.SettingsTable} */
    settingsTable() {
        return this.#instance.run('settings_table');
    }

    /**
     * Checks them, spells them in the one way, and fills in the rest.
     * @param {Core.GivenSettings} settings
     * @returns {Core.SettingValues}
     */
    readSettings(settings) {
        return this.#instance.run('read_settings', {settings});
    }

    /**
     * @param {Core.FileBytes} file
     * @returns {'song' | 'track' | 'text' | 'recording'} What it is meant as, going by its first megabyte.
     */
    identify(file) {
        return this.#instance.run('identify', {file});
    }

    /**
     * @param {Int16Array} samples One channel of a recording, or left and right by turns.
     * @param {{title?: string, artist?: string}} tags
     * @param {{channelCount?: 1 | 2, onProgress?: (share: number) => boolean | void}} options
     *     `onProgress` cancels by returning false.
     * @returns {Uint8Array<ArrayBuffer>} Its notes and beats, which the other methods take in place of a MIDI file.
     */
    hear(samples, tags = {}, {channelCount = 1, onProgress} = {}) {
        const file = new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength);
        this.#reporting(onProgress, () => this.#instance.run('hear', {file, settings: tags, numbers: [channelCount]}));
        return this.#instance.bytes();
    }

    /**
     * @param {Core.FileBytes} song
     * @param {Uint8Array} heard
     * @returns {number | null} Where in the recording the song's time 0 falls, if they match.
     */
    offsetSeconds(song, heard) {
        return this.#instance.run('offset', {file: song, secondFile: heard});
    }

    /**
     * Finds the song in a recording that may have a tempo of its own.
     * @param {Uint8Array} song
     * @param {Uint8Array} heard
     * @returns {{song: Uint8Array, offsetSeconds: number} | null} `song` is the one given if that keeps time, or else
     *     stands for it as it was performed. Null if they do not match.
     */
    follow(song, heard) {
        /** @type {number | null} */
        const offsetSeconds = this.#instance.run('follow', {file: song, secondFile: heard});
        if (offsetSeconds !== null) return {song, offsetSeconds};
        const timing = this.#instance.bytes();
        if (timing.length === 0) return null;
        const performed = new Uint8Array(timing.length + song.length);
        performed.set(timing);
        performed.set(song, timing.length);
        return {song: performed, offsetSeconds: 0};
    }

    /**
     * Finds where the song starts in any track's ride, and which hits are on its notes.
     * @param {Uint8Array} track
     * @param {Core.FileBytes} song
     * @returns {Core.Fit & {track: Uint8Array<ArrayBuffer>}} `track` has them in its `sledsong` block.
     */
    fit(track, song) {
        /** @type {Core.Fit} */
        const fit = this.#instance.run('fit', {file: song, secondFile: track});
        return {...fit, track: this.#instance.bytes()};
    }

    /**
     * @param {Uint8Array} track
     * @param {Core.FileBytes} song
     * @returns {{lyrics: string} | null} Null unless the track was planned on this song, going by its notes. `lyrics`
     *     is empty unless it was given some.
     */
    recognise(track, song) {
        return this.#instance.run('recognise', {file: song, secondFile: track});
    }

    /**
     * Throws for a mistake in them.
     * @param {Core.FileBytes} lyrics
     */
    checkLyrics(lyrics) {
        this.#instance.run('check_lyrics', {file: lyrics});
    }

    /**
     * @param {Core.FileBytes} text
     * @returns {boolean} Whether it is meant as one. `readCues` makes the best of any list of numbers.
     */
    isCueSheet(text) {
        return this.#instance.run('is_cue_sheet', {file: text});
    }

    /**
     * @param {Core.FileBytes} sheet
     * @returns {Core.DraftCue[]}
     */
    readCues(sheet) {
        return this.#instance.run('read_cues', {file: sheet});
    }

    /**
     * @param {Core.FileBytes} file In UTF-8.
     * @returns {Core.Direction[]} In order of time.
     */
    readDirections(file) {
        return this.#instance.run('read_directions', {file});
    }

    /**
     * @param {Core.DraftCue[]} cues
     * @returns {Uint8Array<ArrayBuffer>} A CSV file.
     */
    writeCues(cues) {
        this.#instance.run('write_cues', {edits: cues});
        return this.#instance.bytes();
    }

    /**
     * @param {Core.FileBytes} song A MIDI file.
     * @param {{name?: string}} options `name` is the title of a song that has no legible one.
     * @returns {Core.SongInfo}
     */
    info(song, {name = ''} = {}) {
        return this.#instance.run('info', {file: song, name});
    }

    /**
     * @param {Core.FileBytes} song
     * @returns {Core.Note[]} In order of time.
     */
    notes(song) {
        this.#instance.run('notes', {file: song});
        return rowsFrom(this.#instance, 6, cells => {
            const [onsetSeconds = 0, durationSeconds = 0, part = 0, pitch = 0, velocity = 0, drum] = cells;
            return {onsetSeconds, durationSeconds, part, pitch, velocity, drum: drum === 1};
        });
    }

    /**
     * @param {Core.FileBytes} song
     * @param {{fromSeconds?: number, toSeconds?: number}} excerpt The notes that start in it are played.
     * @returns {{seconds: number[], bytes: number[], ports: number[]}} The MIDI messages that play it, in order, with
     *     three bytes and a port to each. Drums are on the tenth channel of a port, and nothing else is.
     */
    messages(song, {fromSeconds = 0, toSeconds = Infinity} = {}) {
        return this.#instance.run('messages', {file: song, numbers: [fromSeconds, toSeconds]});
    }

    /**
     * @param {Core.FileBytes} song
     * @param {Core.GivenSettings} settings
     * @returns {boolean[]} For each of the song's parts, whether the `parts` setting names it.
     */
    followedParts(song, settings) {
        return this.#instance.run('followed_parts', {file: song, settings});
    }

    /**
     * @param {Core.FileBytes} song
     * @param {Core.GivenSettings} settings
     * @param {Core.Direction[]} directions
     * @returns {Core.DraftCue[]} The cues that `plan` would choose.
     */
    draft(song, settings, directions = []) {
        return this.#instance.run('draft', {file: song, settings, directions});
    }

    /**
     * @param {Core.FileBytes} song
     * @param {{name?: string, settings?: Core.GivenSettings, edits?: Core.Edits,
     *     onProgress?: (share: number) => boolean | void}} options
     *     `onProgress` cancels by returning false.
     * @returns {{summary: Core.PlanSummary, track: Uint8Array<ArrayBuffer>}} `track` is the .track.json file.
     */
    plan(song, {name = '', settings = {}, edits: {cues, directions, lyrics, title, retake} = {}, onProgress} = {}) {
        const input = {file: song, name, settings, directions, lyrics, title, edits: cues, secondFile: retake?.track, numbers: [retake?.frame ?? 0]};
        return this.#reporting(onProgress, () => ({summary: this.#instance.run('plan', input), track: this.#instance.bytes()}));
    }

    /**
     * As `plan`, but it only listens and stages, and leaves the search to be done by turns.
     * @param {Core.FileBytes} song
     * @param {{name?: string, settings?: Core.GivenSettings, edits?: Omit<Core.Edits, 'retake'>}} options
     */
    openPlanning(song, {name = '', settings = {}, edits: {cues, directions, lyrics, title} = {}} = {}) {
        return new Planning(this.#instance, this.#instance.run('open_planning', {file: song, name, settings, directions, lyrics, title, edits: cues}));
    }

    /**
     * @template Answer
     * @param {((share: number) => boolean | void) | undefined} onProgress
     * @param {() => Answer} work
     */
    #reporting(onProgress, work) {
        // An exception must not pass through the module, which would then free neither its stack nor its memory.
        /** @type {unknown[]} */
        const thrown = [];
        this.#host.progress = share => {
            try {
                return onProgress?.(share) !== false;
            } catch (error) {
                thrown.push(error);
                return false;
            }
        };
        try {
            return work();
        } catch (error) {
            throw thrown[0] ?? error;
        }
    }

    /**
     * @param {Core.FileBytes} track A .track.json or .trk file.
     * @returns {Core.CheckReport}
     */
    check(track) {
        return this.#instance.run('check', {file: track});
    }

    /**
     * @param {Core.FileBytes} track
     * @param {'json' | 'trk'} format
     * @param {{audioName?: string, label?: string}} options For the track to name an audio file that starts when the ride
     *     does, and to have another label. A .trk holds none.
     * @returns {{losses: string[], bytes: Uint8Array<ArrayBuffer>}}
     */
    convert(track, format, {audioName = '', label = ''} = {}) {
        const input = {file: track, name: audioName, title: label, numbers: [Number(format === 'trk')]};
        return {losses: this.#instance.run('convert', input), bytes: this.#instance.bytes()};
    }

    /**
     * @param {string} name
     * @returns {string} One that every Line Rider and file system takes.
     */
    portableName(name) {
        return this.#instance.run('bundle_name', {name});
    }

    /**
     * @param {Core.FileBytes} track
     * @returns {Core.Outline}
     */
    outline(track) {
        /** @type {Omit<Core.Outline, 'speeds'> & {frames: number}} */
        const {frames, ...outline} = this.#instance.run('outline', {file: track});
        return {...outline, speeds: rowsFrom(this.#instance, frames, cells => cells)};
    }

    /** @param {Core.FileBytes} track */
    openScene(track) {
        return new Scene(this.#instance, track);
    }

    /**
     * @param {Core.ClassicKind} kind
     * @param {number} p From 1 to `mostClassicTurns`, as is `q`.
     * @param {number} q
     */
    openClassicWorld(kind, p, q) {
        const numbers = [classicKinds.indexOf(kind), p, q];
        return new World(this.#instance, this.#instance.run('open_classic_world', {numbers}));
    }

    /**
     * Designs the song's coaster.
     * @param {Core.FileBytes} song
     * @param {Core.GivenSettings} settings
     * @param {Core.Direction[]} directions
     * @param {{view?: Core.Viewpoint, cues?: Core.DraftCue[], lyrics?: string, name?: string, title?: string, look?: Partial<Core.Look>}} options
     */
    openSongWorld(song, settings, directions = [], {view = 'first-person', cues, look: {theme, ...look} = {}, ...texts} = {}) {
        const input = {...texts, file: song, settings, directions, edits: cues, theme, look, numbers: [viewpoints.indexOf(view)]};
        return new World(this.#instance, this.#instance.run('open_song_world', input));
    }

    /**
     * @param {Core.FileBytes} track
     * @param {Core.Viewpoint} view Where no direction asks for another.
     * @param {Core.Theme} theme
     * @param {Partial<Core.Look>} look
     */
    openRiderWorld(track, view, theme, look = {}) {
        const numbers = [viewpoints.indexOf(view)];
        return new World(this.#instance, this.#instance.run('open_rider_world', {file: track, theme, look, numbers}));
    }

    /** @returns {[Core.ThemeInfo, ...Core.ThemeInfo[]]} Those that are built in. The first is the default. */
    themes() {
        return this.#instance.run('themes');
    }

    /**
     * @param {Core.Theme} theme
     * @returns {string[]} As #rrggbb, for the twelve pitch classes from C.
     */
    pitchColours(theme) {
        return this.#instance.run('pitch_colours', {theme});
    }
}
