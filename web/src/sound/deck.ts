import type {Run} from './clock';
import type {Recording} from './recording';

/** Plays a recording in step with the clock's runs. */
export class Deck {
    readonly #output: AudioNode;
    #loaded: {recording: Recording; musicStartSeconds: number} | null = null;
    #source: AudioBufferSourceNode | null = null;

    constructor(output: AudioNode) {
        this.#output = output;
    }

    load(recording: Recording | undefined, musicStartSeconds: number, run: Run | null): void {
        this.#loaded = recording ? {recording, musicStartSeconds} : null;
        this.follow(run);
    }

    follow(run: Run | null): void {
        this.#source?.stop();
        this.#source = null;
        if (!run || !this.#loaded) return;
        const {recording, musicStartSeconds} = this.#loaded;
        const {context} = this.#output;
        // The run may have begun already.
        const when = Math.max(run.contextSeconds, context.currentTime + 0.02);
        const seconds = run.rideSeconds + (when - run.contextSeconds) * run.rate - musicStartSeconds + recording.offsetSeconds;
        this.#source = new AudioBufferSourceNode(context, {buffer: recording.sound, playbackRate: run.rate});
        this.#source.connect(this.#output);
        this.#source.start(when + Math.max(-seconds, 0) / run.rate, Math.max(seconds, 0));
    }
}
