import {Sledsong} from '../core';
import {answerOnce} from '../sound/workers';

export interface HearingRequest {
    module: WebAssembly.Module;
    samples: Int16Array;
}

answerOnce<HearingRequest, Uint8Array>(async ({module, samples}) => ({answer: (await Sledsong.load(module)).hear(samples)}));
