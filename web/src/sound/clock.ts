/** A stretch of playing: the ride is at `rideSeconds` when the audio context is at `contextSeconds`. */
export interface Run {
    contextSeconds: number;
    rideSeconds: number;
    rate: number;
}

export type AudioTime = Pick<AudioContext, 'currentTime' | 'getOutputTimestamp'>;

/** For when there is no audio device. */
export const wallTime: AudioTime = {
    get currentTime() {
        return performance.now() / 1000;
    },
    getOutputTimestamp: () => ({contextTime: performance.now() / 1000, performanceTime: performance.now()}),
};

/** Time for the audio thread to hear of a run before it starts. */
const leadSeconds = 0.04;
/** The device's reports jitter by less than this. A larger change is real: a stall, or another device. */
const jitterSeconds = 0.03;
const smoothingSeconds = 0.5;

/** The time of the ride that is being heard. It knows nothing of what makes the sound. */
export class RideClock {
    readonly #audio: AudioTime;
    readonly #wallSeconds: () => number;
    #run: Run | null = null;
    #rideSeconds = 0;
    #heard = {contextSeconds: -Infinity, wallSeconds: 0};

    constructor(audio: AudioTime, wallSeconds = (): number => performance.now() / 1000) {
        this.#audio = audio;
        this.#wallSeconds = wallSeconds;
    }

    /** Null while stopped. */
    get run(): Run | null {
        return this.#run;
    }

    /** Within a run it never goes back. */
    get rideSeconds(): number {
        if (this.#run) {
            const {contextSeconds, rideSeconds, rate} = this.#run;
            const now = rideSeconds + (this.#heardContextSeconds() - contextSeconds) * rate;
            this.#rideSeconds = Math.max(this.#rideSeconds, now);
        }
        return this.#rideSeconds;
    }

    start(rideSeconds: number, rate: number): void {
        this.#rideSeconds = rideSeconds;
        this.#run = {contextSeconds: this.#audio.currentTime + leadSeconds, rideSeconds, rate};
    }

    stop(rideSeconds: number): void {
        this.#rideSeconds = rideSeconds;
        this.#run = null;
    }

    /** `currentTime` moves in steps and ahead of the loudspeakers. The output's timestamp says what has reached them. */
    #heardContextSeconds(): number {
        const wallSeconds = this.#wallSeconds();
        const {contextTime = 0, performanceTime = 0} = this.#audio.getOutputTimestamp();
        if (performanceTime === 0) return 0;
        const reported = contextTime + wallSeconds - performanceTime / 1000;
        const elapsed = wallSeconds - this.#heard.wallSeconds;
        const expected = this.#heard.contextSeconds + elapsed;
        const error = reported - expected;
        const steady = Math.abs(error) < jitterSeconds;
        const contextSeconds = steady ? expected + error * Math.min(elapsed / smoothingSeconds, 1) : reported;
        this.#heard = {contextSeconds, wallSeconds};
        // The picture waits for a context that is suspended.
        return Math.min(contextSeconds, this.#audio.currentTime);
    }
}
