import type {Run} from './clock';
import {blockSamples, Performer} from './performer';
import type {Score} from './placement';
import type {Order} from './synthesiser';

// The audio thread's globals, which TypeScript's libraries lack.
declare const currentTime: number;
declare const sampleRate: number;
declare class AudioWorkletProcessor {
    readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;

function rideSecondsAt({contextSeconds, rideSeconds, rate}: Run, atContextSeconds: number): number {
    return rideSeconds + (atContextSeconds - contextSeconds) * rate;
}

/** A run that is heard of this late still plays its first notes. One that is older is joined where it has got to. */
const graceSeconds = 0.1;

/** The compressor that follows looks this far ahead, and so delays the sound. */
const compressorSeconds = 0.006;

class SynthesiserProcessor extends AudioWorkletProcessor {
    readonly #performer: Performer;
    #state: {score: Score | null; run: Run | null} = {score: null, run: null};

    constructor({processorOptions: soundFont}: {processorOptions: ArrayBuffer}) {
        super();
        this.#performer = new Performer(soundFont, sampleRate);
        this.port.onmessage = ({data}: MessageEvent<Order>) => this.#obey(data);
        this.port.postMessage('ready');
    }

    process(_inputs: Float32Array[][], [[left, right]]: Float32Array[][]): boolean {
        const {run} = this.#state;
        const middleSeconds = currentTime + compressorSeconds + blockSamples / 2 / sampleRate;
        this.#performer.render(left, right, run ? rideSecondsAt(run, middleSeconds) : -Infinity);
        return true;
    }

    #obey(order: Order): void {
        const {score, run} = (this.#state = {...this.#state, ...order});
        if (!score || !run) return this.#performer.silence();
        const joinsLate = currentTime > run.contextSeconds + graceSeconds;
        this.#performer.cue(score, joinsLate ? rideSecondsAt(run, currentTime) : run.rideSeconds);
    }
}

registerProcessor('synthesiser', SynthesiserProcessor);
