import {Watched} from '../watched';
import {RideClock, wallTime} from './clock';
import {Deck} from './deck';
import type {Placement, Score} from './placement';
import {readScore} from './score';
import {Synthesiser} from './synthesiser';

/** A device that has not started in this time may never. */
const patienceMs = 1200;

/** Plays a ride's music, and tells the picture what time it is. The clock runs with or without sound. */
export class SongPlayer {
    /** No device plays its sound, so it keeps time by itself. */
    readonly deaf = new Watched(false);
    readonly #context = new AudioContext();
    readonly #volume = new GainNode(this.#context);
    #clock = new RideClock(this.#context);
    readonly #deck = new Deck(this.#volume);
    #synthesiser: Synthesiser | null = null;
    #synthesiserLoading: Promise<void> | null = null;
    #reading = new AbortController();
    #rate = 1;
    #muted = false;

    private constructor() {
        this.#volume.connect(this.#context.destination);
        this.#context.onstatechange = () => {
            if (this.#context.state === 'running') this.#chooseClock();
        };
    }

    /** Loads nothing: the synthesiser and its SoundFont come with the first song. */
    static create(): Promise<SongPlayer> {
        return Promise.resolve(new SongPlayer());
    }

    /**
     * Resolves once the song can be heard, which the first time takes a download of 6 MB, so don't hold the picture
     * for it. The clock is left as it is, and the sound joins it. A later `load` or `unload` overrules this one.
     */
    async load(midiBytes: Uint8Array | ArrayBuffer, placement: Placement): Promise<void> {
        this.unload();
        if (placement.recording) return this.#deck.load(placement, this.#clock.run);
        const {signal} = this.#reading;
        try {
            const [score] = await Promise.all([readScore({...placement, midiBytes}, signal), this.#loadSynthesiser()]);
            if (!signal.aborted) this.#setScore(score);
        } catch (error) {
            if (!signal.aborted) throw error;
        }
    }

    unload(): void {
        this.#reading.abort();
        this.#reading = new AbortController();
        this.#setScore(null);
        this.#deck.load(null, null);
    }

    /** Browsers let sound start only after a click or a key. */
    play(): void {
        this.#context.resume().catch(() => this.#chooseClock());
        setTimeout(() => this.#chooseClock(), patienceMs);
        if (!this.playing) this.#go(this.rideSeconds, true);
    }

    pause(): void {
        this.#go(this.rideSeconds, false);
    }

    seek(rideSeconds: number): void {
        this.#go(rideSeconds, this.playing);
    }

    get hasInstruments(): boolean {
        return this.#synthesiser !== null;
    }

    get playing(): boolean {
        return this.#clock.run !== null;
    }

    get rideSeconds(): number {
        return this.#clock.rideSeconds;
    }

    /** Slower playing keeps the pitch of notes, but not of a recording. */
    get rate(): number {
        return this.#rate;
    }

    set rate(rate: number) {
        if (rate === this.#rate) return;
        this.#rate = rate;
        this.seek(this.rideSeconds);
    }

    get muted(): boolean {
        return this.#muted;
    }

    set muted(muted: boolean) {
        const fadeSeconds = 0.005; // A step would click.
        this.#muted = muted;
        this.#volume.gain.setTargetAtTime(muted ? 0 : 1, this.#context.currentTime, fadeSeconds);
    }

    #chooseClock(): void {
        const deaf = this.#context.state !== 'running';
        if (deaf === this.deaf.value) return;
        const {rideSeconds, playing} = this;
        this.#clock = new RideClock(deaf ? wallTime : this.#context);
        this.deaf.value = deaf;
        this.#go(rideSeconds, playing);
    }

    #go(rideSeconds: number, playing: boolean): void {
        if (playing) this.#clock.start(rideSeconds, this.#rate);
        else this.#clock.stop(rideSeconds);
        this.#synthesiser?.order({run: this.#clock.run});
        this.#deck.follow(this.#clock.run);
    }

    #setScore(score: Score | null): void {
        this.#synthesiser?.order({score});
    }

    #loadSynthesiser(): Promise<void> {
        this.#synthesiserLoading ??= Synthesiser.create(this.#context, this.#volume).then(
            synthesiser => {
                this.#synthesiser = synthesiser;
                synthesiser.order({run: this.#clock.run});
            },
            (error: unknown) => {
                this.#synthesiserLoading = null; // The next song tries again.
                throw error;
            },
        );
        return this.#synthesiserLoading;
    }
}
