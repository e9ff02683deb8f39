import {Helper, siteUrl} from '../workers';
import type {PlacedSong, Score} from './placement';
import type {ScoreCalls} from './score-worker';

/** The core reads the file, so the sound has the very times that the track was planned on, whatever the file's oddities. */
export function readScore(song: PlacedSong, signal?: AbortSignal): Promise<Score> {
    const worker = new Worker(new URL('./score-worker.ts', import.meta.url), {type: 'module'});
    return new Helper<ScoreCalls>(worker, signal).askOnce(calls => calls.read(siteUrl('sledsong.wasm'), song));
}
