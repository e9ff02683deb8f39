// How near a ride's hits come to what people labelled in a recording.

import {readFileSync} from 'node:fs';

import {succeed} from './program.js';
import {isHit} from './rides.js';

/** Those of the planned ride, in the song's time. */
export function hitsOf(...plan) {
    const {cues, musicStart} = JSON.parse(succeed(['plan', ...plan, '-o', '-'], {maxBuffer: 2 ** 28})).sledsong;
    return cues.filter(isHit).map(({frame, pitch}) => ({seconds: frame / 40 - musicStart, pitch}));
}

export const hitSeconds = (...plan) => hitsOf(...plan).map(hit => hit.seconds);

export const shareNear = (times, others, reachSeconds) =>
    times.filter(time => others.some(other => Math.abs(other - time) <= reachSeconds + 1e-9)).length / times.length;

/** The number that starts each line. */
export const labelSeconds = path => readFileSync(path, 'utf8').split('\n').map(parseFloat).filter(Number.isFinite);

export const wordSeconds = path => [...readFileSync(path, 'utf8').matchAll(/<(\d+):([\d.]+)>(?=\S)/g)].map(([, minutes, seconds]) => 60 * minutes + +seconds);

/** The share of the words with a hit within 80 ms, and the same once the words are moved by a few seconds. */
export function wordShares(words, hits) {
    const shifts = [-4.7, -3.7, -3.1, -2.3, 2.1, 2.9, 3.5, 4.1];
    const moved = shifts.flatMap(shift => words.map(word => word + shift));
    return {share: shareNear(words, hits, 0.08), chance: shareNear(moved, hits, 0.08)};
}
