import {Sledsong} from '../core';
import type {Tags} from '../sound';
import {answerOnce} from '../sound/workers';

export interface HearingRequest {
    module: WebAssembly.Module;
    samples: Int16Array;
    tags: Tags;
}

answerOnce<HearingRequest, Uint8Array>(async ({module, samples, tags}) => ({
    answer: (await Sledsong.load(module)).hear(samples, tags),
}));
