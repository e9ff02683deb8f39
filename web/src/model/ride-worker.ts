import {type Edits, type SettingValues, Sledsong} from '../core';
import {answerOnce} from '../sound/workers';
import type {RiddenTrack} from './ride';

export type Job =
    | {song: Uint8Array; name: string; settings: SettingValues; edits: Edits}
    | {track: Uint8Array<ArrayBuffer>; music?: Uint8Array};

export interface RideRequest {
    module: WebAssembly.Module;
    job: Job;
}

function ridden(core: Sledsong, track: Uint8Array<ArrayBuffer>): RiddenTrack {
    return {track, report: core.check(track), outline: core.outline(track)};
}

/** A track without cues of its own is set to the music, if its ride goes with that. */
function opened(core: Sledsong, file: Uint8Array<ArrayBuffer>, music?: Uint8Array): RiddenTrack {
    const plain = ridden(core, file);
    if (!music || plain.outline.settings) return plain;
    const {track, ...fit} = core.fit(file, music);
    return fit.matches ? {...ridden(core, track), fitted: {...fit, file}} : plain;
}

answerOnce<RideRequest, RiddenTrack>(async ({module, job}, onProgress) => {
    const core = await Sledsong.load(module);
    const answer = 'track' in job ? opened(core, job.track, job.music) : ridden(core, core.plan(job.song, {...job, onProgress}).track);
    return {answer, transfer: [answer.track.buffer]};
});
