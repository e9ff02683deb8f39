import {type Cue, framesPerSecond} from '../core';
import {musicOf, type Ride} from '../model/ride';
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
    durationSeconds: number;
    notes: Mark[];
    /** The hits and take-offs that were met. */
    met: Mark[];
    /** In order. One that goes on into the next passage is a single mark. */
    figures: Mark[];
    /** In order. */
    setPieces: Mark[];
    missed: Mark[];
    sections: {seconds: number; label: string}[];
    /** For each rider, at each frame. */
    speeds: Float64Array[];
    /** Of a recording, from 0 to 1, at even steps through the ride. */
    waveform: number[];
    lowPitch: number;
    highPitch: number;
}

function markOf({kind, frame, endFrame = frame, pitch}: Cue): Mark {
    return {kind, seconds: frame / framesPerSecond, lastsSeconds: (endFrame - frame) / framesPerSecond, pitch};
}

function waveformOf({peaks, offsetSeconds}: Recording, musicStartSeconds: number, durationSeconds: number): number[] {
    const first = Math.round((offsetSeconds - musicStartSeconds) * peaksPerSecond);
    const most = peaks.reduce((a, b) => Math.max(a, b), 1e-3);
    return Array.from({length: Math.round(durationSeconds * peaksPerSecond)}, (_, i) => (peaks[first + i] ?? 0) / most);
}

/** Each run of one kind as a single mark. */
function joined(marks: readonly Mark[]): Mark[] {
    const runs: Mark[] = [];
    for (const mark of marks) {
        const last = runs.at(-1);
        if (last?.kind === mark.kind && mark.seconds < last.seconds + last.lastsSeconds + 1 / framesPerSecond) {
            last.lastsSeconds = Math.max(last.lastsSeconds, mark.seconds + mark.lastsSeconds - last.seconds);
        } else {
            runs.push({...mark});
        }
    }
    return runs;
}

export function marksOf(ride: Ride, figures: readonly string[]): Marks {
    const {report, outline} = ride;
    const music = musicOf(ride);
    const {musicStartSeconds = 0, fromSeconds = 0, toSeconds = Infinity} = music ?? {};
    const notes = (ride.song?.notes ?? [])
        .filter(({onsetSeconds}) => onsetSeconds >= fromSeconds && onsetSeconds <= toSeconds)
        .map(({onsetSeconds, durationSeconds, pitch, drum}) => ({
            kind: drum ? 'drum' : 'note',
            seconds: onsetSeconds + musicStartSeconds,
            lastsSeconds: drum ? 0 : durationSeconds,
            pitch,
        }));
    const met = report.cues.filter(cue => cue.met).map(markOf);
    const pieces = met.filter(({lastsSeconds}) => lastsSeconds > 0).sort((a, b) => a.seconds - b.seconds);
    const pitches = [...new Set([...notes, ...met].flatMap(({pitch}) => pitch ?? []))];
    const durationSeconds = (outline.speeds[0].length - 1) / framesPerSecond;
    return {
        durationSeconds,
        waveform: music?.recording ? waveformOf(music.recording, musicStartSeconds, durationSeconds) : [],
        notes,
        met: met.filter(({lastsSeconds}) => lastsSeconds === 0),
        figures: joined(pieces.filter(({kind}) => figures.includes(kind))),
        setPieces: pieces.filter(({kind}) => !figures.includes(kind)),
        missed: [...report.cues.filter(cue => !cue.met), ...report.missed].map(markOf),
        sections: report.sections.map(({frame, label}) => ({seconds: frame / framesPerSecond, label})),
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
