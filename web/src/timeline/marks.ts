import {type Cue, framesPerSecond} from '../core';
import type {Stretch} from '../model/directing';
import type {Ride} from '../model/ride';
import {peaksPerSecond, type Recording} from '../sound/recording';

/** Something in the ride's time. */
export interface Mark {
    seconds: number;
    lastsSeconds: number;
    kind: string;
    pitch?: number;
}

/** All that the timeline shows of a ride. */
export interface Marks {
    /** The whole song, and all of the ride, which begins at 0. */
    axis: Stretch;
    durationSeconds: number;
    notes: Mark[];
    /** In order. */
    tune: Mark[];
    climaxSeconds?: number;
    /** The hits and take-offs that were met. */
    met: Mark[];
    /** From the first hit to the last, each with its figure's kind, or none. */
    phrases: Mark[];
    /** In order. */
    setPieces: Mark[];
    missed: Mark[];
    sections: {seconds: number; label: string}[];
    /** For each rider, at each frame. */
    speeds: Float64Array[];
    /** Of a recording, from 0 to 1, at even steps along the axis. */
    waveform: number[];
    lowPitch: number;
    highPitch: number;
}

function markOf({kind, frame, endFrame = frame, pitch}: Cue): Mark {
    return {kind, seconds: frame / framesPerSecond, lastsSeconds: (endFrame - frame) / framesPerSecond, pitch};
}

function waveformOf({peaks, offsetSeconds}: Recording, musicStartSeconds: number, {from, to}: Stretch): number[] {
    const first = Math.round((from + offsetSeconds - musicStartSeconds) * peaksPerSecond);
    const most = peaks.reduce((a, b) => Math.max(a, b), 1e-3);
    return Array.from({length: Math.round((to - from) * peaksPerSecond)}, (_, i) => (peaks[first + i] ?? 0) / most);
}

/** They part where a figure or a section does, and are neither slivers nor very long. */
export function phrasesOf(figures: readonly Mark[], sectionSeconds: readonly number[], {from, to}: Stretch): Mark[] {
    const [shortestSeconds, longestSeconds] = [2.5, 15];
    const edges = [from];
    const offered = [...figures.flatMap(({seconds, lastsSeconds}) => [seconds, seconds + lastsSeconds]), ...sectionSeconds];
    for (const edge of [...offered.filter(seconds => seconds < to - shortestSeconds).sort((a, b) => a - b), to]) {
        const last = edges[edges.length - 1];
        const parts = Math.ceil((edge - last) / longestSeconds);
        for (let part = 1; part <= parts && (edge - last >= shortestSeconds || edge === to); ++part) edges.push(last + ((edge - last) * part) / parts);
    }
    return edges.slice(1).map((end, i) => {
        const middle = (edges[i] + end) / 2;
        const figure = figures.find(({seconds, lastsSeconds}) => seconds <= middle && middle < seconds + lastsSeconds);
        return {seconds: edges[i], lastsSeconds: end - edges[i], kind: figure?.kind ?? ''};
    });
}

export function marksOf({report, outline, song, recording}: Ride, figures: readonly string[]): Marks {
    const {musicStart = 0, climaxFrame, tune = []} = outline;
    const notes = (song?.notes ?? []).map(({onsetSeconds, durationSeconds, pitch, drum}) => ({
        kind: drum ? 'drum' : 'note',
        seconds: onsetSeconds + musicStart,
        lastsSeconds: drum ? 0 : durationSeconds,
        pitch,
    }));
    const met = report.cues.filter(cue => cue.met).map(markOf).sort((a, b) => a.seconds - b.seconds);
    const [moments, pieces] = [met.filter(({lastsSeconds}) => lastsSeconds === 0), met.filter(({lastsSeconds}) => lastsSeconds > 0)];
    const pitches = [...new Set([...tune, ...met].flatMap(({pitch}) => pitch ?? []))];
    const durationSeconds = (outline.speeds[0].length - 1) / framesPerSecond;
    const axis = {from: Math.min(0, (notes.at(0)?.seconds ?? 0) - 1), to: Math.max(durationSeconds, (notes.at(-1)?.seconds ?? 0) + 1)};
    const sections = report.sections.map(({frame, label}) => ({seconds: frame / framesPerSecond, label}));
    const ridden = {from: moments.at(0)?.seconds ?? 0, to: moments.at(-1)?.seconds ?? 0};
    return {
        axis,
        durationSeconds,
        waveform: recording ? waveformOf(recording, musicStart, axis) : [],
        notes,
        tune: [...moments.filter(({pitch}) => pitch !== undefined), ...tune.map(note => markOf({...note, kind: 'bead', rider: 0}))].sort((a, b) => a.seconds - b.seconds),
        climaxSeconds: climaxFrame ? climaxFrame / framesPerSecond : undefined,
        met: moments,
        phrases: phrasesOf(pieces.filter(({kind}) => figures.includes(kind)), sections.map(({seconds}) => seconds), ridden),
        setPieces: pieces.filter(({kind}) => !figures.includes(kind)),
        missed: [...report.cues.filter(cue => !cue.met), ...report.missed].map(markOf),
        sections,
        speeds: outline.speeds,
        // At least an octave, so that a song on one note lies in the middle.
        lowPitch: Math.min(...pitches, Math.max(...pitches, 0) - 6),
        highPitch: Math.max(...pitches, Math.min(...pitches, 127) + 6),
    };
}

/** The seconds between the ruler's labels, which need `leastShare` of its length each. */
export function tickSeconds(durationSeconds: number, leastShare: number): number {
    const least = durationSeconds * leastShare;
    return [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800].find(step => step >= least) ?? 3600 * Math.ceil(least / 3600);
}

/** The means of so many even stretches of the values. */
export function thinned(values: Float64Array, count: number): number[] {
    const length = Math.min(count, values.length);
    const startOf = (i: number): number => Math.floor((i * values.length) / length);
    return Array.from({length}, (_, i) => {
        const part = values.subarray(startOf(i), startOf(i + 1));
        return part.reduce((sum, value) => sum + value) / part.length;
    });
}
