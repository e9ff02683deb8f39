import {type Edits, type SettingValues, Sledsong} from '../core';
import {answerOnce} from '../sound/workers';
import type {RiddenTrack} from './ride';

export type Job =
    | {song: Uint8Array; name: string; settings: SettingValues; edits: Edits}
    | {track: Uint8Array<ArrayBuffer>};

export interface RideRequest {
    module: WebAssembly.Module;
    job: Job;
}

answerOnce<RideRequest, RiddenTrack>(async ({module, job}, onProgress) => {
    const core = await Sledsong.load(module);
    const {track} = 'track' in job ? job : core.plan(job.song, {...job, onProgress});
    return {answer: {track, report: core.check(track), outline: core.outline(track)}, transfer: [track.buffer]};
});
