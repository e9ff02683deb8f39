import type {Run} from './clock';
import {excerptCorners, excerptGain} from './excerpt';
import type {Placement} from './placement';

/** Plays a recording in step with the clock's runs. */
export class Deck {
    readonly #fader: GainNode;
    #placement: Placement | null = null;
    #source: AudioBufferSourceNode | null = null;

    constructor(output: AudioNode) {
        this.#fader = new GainNode(output.context);
        this.#fader.connect(output);
    }

    load(placement: Placement | null, run: Run | null): void {
        this.#placement = placement;
        this.follow(run);
    }

    follow(run: Run | null): void {
        this.#source?.stop();
        this.#source = null;
        const placement = this.#placement;
        if (!run || !placement?.recording) return;
        const {context, gain} = this.#fader;
        // The run may have begun already.
        const when = Math.max(run.contextSeconds, context.currentTime + 0.02);
        const songSeconds = run.rideSeconds + (when - run.contextSeconds) * run.rate - placement.musicStartSeconds;
        gain.cancelScheduledValues(0).setValueAtTime(excerptGain(placement, songSeconds), when);
        for (const corner of excerptCorners(placement).filter(seconds => seconds > songSeconds)) {
            gain.linearRampToValueAtTime(excerptGain(placement, corner), when + (corner - songSeconds) / run.rate);
        }
        const seconds = songSeconds + placement.recording.offsetSeconds;
        this.#source = new AudioBufferSourceNode(context, {buffer: placement.recording.sound, playbackRate: run.rate});
        this.#source.connect(this.#fader);
        this.#source.start(when + Math.max(-seconds, 0) / run.rate, Math.max(seconds, 0));
    }
}
