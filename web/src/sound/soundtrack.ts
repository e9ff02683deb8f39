import {blockSamples, type Performer} from './performer';
import type {Score} from './placement';

/** -1.5 dB: lossy coding overshoots a little. */
const wantedPeak = 0.84;
/** Beyond this there is only hiss to raise. */
const mostGain = 100;
/** Played unheard before a cut into the middle of the music, so that the notes held across it sound. */
const warmUpSeconds = 10;

export interface Stretch {
    fromSeconds: number;
    toSeconds: number;
    samplesPerSecond: number;
}

/** A second of sound, or less at the end: the left channel's samples, then the right's. */
export type Chunk = Float32Array<ArrayBuffer>;

/** Plays a stretch of the ride off line, and normalises it. */
export function renderSoundtrack(
    performer: Performer,
    score: Score,
    {fromSeconds, toSeconds, samplesPerSecond}: Stretch,
    onProgress: (share: number) => void,
): Chunk[] {
    const render = (start: number, count: number): Chunk => {
        const chunk = new Float32Array(2 * count);
        for (let at = 0; at < count; at += blockSamples) {
            const end = Math.min(at + blockSamples, count);
            const middleSeconds = fromSeconds + (start + (at + end) / 2) / samplesPerSecond;
            performer.render(chunk.subarray(at, end), chunk.subarray(count + at, count + end), middleSeconds);
        }
        return chunk;
    };

    const unheardSeconds = Math.min(Math.max(fromSeconds - (score.rideSeconds[0] ?? Infinity), 0), warmUpSeconds);
    const unheardSamples = Math.ceil(unheardSeconds * samplesPerSecond) + 1;
    performer.cue(score, fromSeconds - unheardSamples / samplesPerSecond);
    render(-unheardSamples, unheardSamples);

    const sampleCount = Math.round((toSeconds - fromSeconds) * samplesPerSecond);
    const chunks: Chunk[] = [];
    for (let start = 0; start < sampleCount; start += samplesPerSecond) {
        chunks.push(render(start, Math.min(samplesPerSecond, sampleCount - start)));
        onProgress(start / sampleCount);
    }
    normalise(chunks);
    return chunks;
}

export function normalise(chunks: Chunk[]): void {
    let peak = wantedPeak / mostGain;
    for (const chunk of chunks) for (let i = 0; i < chunk.length; ++i) peak = Math.max(peak, Math.abs(chunk[i]));
    for (const chunk of chunks) for (let i = 0; i < chunk.length; ++i) chunk[i] *= wantedPeak / peak;
}
