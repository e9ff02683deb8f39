// The commands that make or take a track.

import {parse} from 'node:path';

import {about, exitStatus, printable, refusal, warn} from './console.js';
import {checkOutput, readInput, save, standardOutput} from './files.js';
import {framesPerSecond, SledsongError} from './index.js';

/** @import {Edits} from '../wasm/types.js' */
/** @import {Command, Flag, Given} from './flags.js' */
/** @import {Sledsong} from './index.js' */

/** @type {Flag} */
const output = {help: 'Where to save it, as .track.json or .trk, or - for standard output', value: 'FILE', short: 'o'};
/** @type {Flag} */
const json = {help: 'Print the report as JSON'};

/** @param {number} frame */
const timeOf = frame => `${(frame / framesPerSecond).toFixed(2)} s`;

/**
 * @param {Sledsong} core
 * @param {Given} given
 */
function editsFor(core, given) {
    const [direct, cues, lyrics] = ['direct', 'cues', 'lyrics'].map(name => given.get(name));
    /** @type {Edits} */
    const edits = {};
    if (direct) edits.directions = readInput(direct, bytes => core.readDirections(bytes));
    if (cues) edits.cues = readInput(cues, bytes => core.readCues(bytes));
    if (lyrics) {
        edits.lyrics = readInput(lyrics, bytes => {
            core.checkLyrics(bytes);
            return new TextDecoder().decode(bytes);
        });
    }
    return {edits, paths: [direct, cues, lyrics].filter(path => path !== undefined)};
}

/**
 * @param {Sledsong} core
 * @param {string} path
 */
const readSong = (core, path) => readInput(path, bytes => {
    if (core.identify(bytes) !== 'recording') return bytes;
    throw new SledsongError('failed', 'it is not a MIDI file; drop a recording on the page, with sledsong serve');
});

/**
 * A .trk holds no label, so its file's name stands for one.
 * @param {string} path
 */
const readTrack = path => readInput(path, bytes =>
    ({bytes, label: new TextDecoder().decode(bytes.subarray(0, 3)) === 'TRK' ? parse(path).name : ''}));

/**
 * @param {string} path
 * @param {() => {losses: string[], bytes: Uint8Array}} conversion
 */
function saveConverted(path, conversion) {
    const {losses, bytes} = conversion();
    save(path, bytes);
    warn(path, losses);
}

/**
 * @param {Sledsong} core
 * @returns {Command}
 */
export function plan(core) {
    const {settings: table, presets} = core.settingsTable();
    const rows = table.map(setting => ({...setting, flag: setting.flag.replace(/^--/, '')}));
    return {
        about: 'Plan a track to a MIDI file, verify it and save it',
        file: 'SONG',
        flags: {
            output,
            json,
            direct: {help: 'Follow these directions, such as "0:30 loop"', value: 'FILE'},
            cues: {help: 'Follow this cue sheet', value: 'FILE'},
            lyrics: {help: 'The words, as LRC, SRT or WebVTT', value: 'FILE'},
            preset: {help: `Settings to start from: ${presets.map(({name}) => name).join(', ')}`, value: 'WORD'},
            ...Object.fromEntries(rows.map(({flag, help, kind}) => [flag, {help, isSetting: true, value: kind === 'toggle' ? '' : 'VALUE'}])),
        },
        run(songPath, given) {
            const {name} = parse(songPath);
            const path = given.get('output') ?? `${name}.track.json`;
            if (given.has('json') && path === standardOutput) throw refusal('--json and -o - would share standard output; give one of them');
            const settings = Object.fromEntries([{flag: 'preset', key: 'preset'}, ...rows].filter(({flag}) => given.has(flag))
                .map(({flag, key}) => [key, given.get(flag) ?? '']));
            core.readSettings(settings);
            const {edits, paths} = editsFor(core, given);
            const song = readSong(core, songPath);
            const format = checkOutput(path, [songPath, ...paths]);
            const {summary, track} = about(songPath, () => core.plan(song, {name, settings, edits}));
            if (format === 'json') save(path, track);
            else saveConverted(path, () => about(path, () => core.convert(track, format)));

            warn(songPath, summary.warnings);
            const lines = [
                `${summary.label}: ${timeOf(summary.duration)} of riding on ${summary.lines} lines`,
                `Verified landings: ${summary.landings}; set pieces: ${summary.setPieces}`,
                ...summary.missed.map(({kind, time}) => `Missed: ${kind} at ${time} s of the song`),
                ...summary.unmetDirections.map(({word, from, cause, help}) => `Not done: ${word} at ${from} s: ${cause}${help && `; ${help}`}`),
                `Saved ${path}; the music starts ${summary.musicStart.toFixed(3)} s into the ride`,
            ];
            if (given.has('json')) console.log(JSON.stringify({output: path, ...summary}));
            else (path === standardOutput ? console.error : console.log)(lines.map(printable).join('\n'));
            return exitStatus.done;
        },
    };
}

/**
 * @param {Sledsong} core
 * @returns {Command}
 */
export const check = core => ({
    about: 'Ride a track; report crashes, and each cue if it has them',
    file: 'TRACK',
    flags: {json},
    run(path, given) {
        const {bytes, label} = readTrack(path);
        const report = {...about(path, () => core.check(bytes)), ...label && {label}};
        warn(path, [...report.warnings, ...report.portabilityFaults.map(fault => `the desktop programs may ride it differently: ${fault}`)]);
        const unmet = report.cues.filter(({met}) => !met);
        const lines = [
            `${report.label || 'Untitled'}: ${timeOf(report.lastFrame)} of riding on ${report.lines} lines`,
            ...report.riders.map(({crashFrame}, i) => `Rider ${i + 1} ${crashFrame === null ? 'stays on his sled' : `crashes at ${timeOf(crashFrame)}`}`),
            `Verified cues: ${report.cues.length - unmet.length}`,
            ...unmet.map(({kind, frame}) => `Failed to meet: ${kind} at ${timeOf(frame)}`),
            report.ok ? 'Passed' : 'Failed',
        ];
        console.log(given.has('json') ? JSON.stringify(report) : lines.map(printable).join('\n'));
        return report.ok ? exitStatus.done : exitStatus.checkFailed;
    },
});

/**
 * @param {Sledsong} core
 * @returns {Command}
 */
export const convert = core => ({
    about: 'Save a track in another format, and name what that loses',
    file: 'TRACK',
    flags: {output},
    run(trackPath, given) {
        const path = given.get('output');
        if (!path) throw refusal('convert needs -o, with where to save it');
        const format = checkOutput(path, [trackPath]);
        const {bytes, label} = readTrack(trackPath);
        saveConverted(path, () => about(trackPath, () => core.convert(bytes, format, {label})));
        if (path !== standardOutput) console.log(printable(`Saved ${path}`));
        return exitStatus.done;
    },
});
