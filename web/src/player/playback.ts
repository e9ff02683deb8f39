import {framesPerSecond} from '../core';
import {Watched} from '../watched';
import type {SongPlayer} from '../sound';

export type Clock = Pick<SongPlayer, 'play' | 'pause' | 'seek' | 'playing' | 'rideSeconds' | 'rate' | 'muted'>;

/** Where the ride is, by the audio clock. Every view watches `seconds`, so that one can take another's place. */
export class Playback {
    readonly seconds = new Watched(0);
    readonly playing = new Watched(false);
    readonly rate = new Watched(1);
    readonly muted = new Watched(false);
    readonly #clock: Clock;
    #durationSeconds = 0;
    #endless = false;
    #request = 0;

    constructor(clock: Clock) {
        this.#clock = clock;
        this.rate.watch(rate => (clock.rate = rate));
        this.muted.watch(muted => (clock.muted = muted));
    }

    get durationSeconds(): number {
        return this.#durationSeconds;
    }

    /** Takes on another ride, at this time of it. An endless one goes round again. */
    open(durationSeconds: number, seconds: number, endless = false): void {
        this.#endless = endless;
        this.#durationSeconds = durationSeconds;
        this.seek(seconds);
    }

    play(): void {
        if (this.playing.value || this.#durationSeconds === 0) return;
        if (this.seconds.value >= this.#durationSeconds) this.seek(0);
        this.#clock.play();
        this.playing.value = true;
        this.#request = requestAnimationFrame(() => this.#tick());
    }

    pause(): void {
        if (!this.playing.value) return;
        cancelAnimationFrame(this.#request);
        this.#clock.pause();
        this.playing.value = false;
        this.seek(this.#clockSeconds());
    }

    toggle(): void {
        if (this.playing.value) this.pause();
        else this.play();
    }

    seek(seconds: number): void {
        const held = Math.min(Math.max(seconds, 0), this.#durationSeconds);
        this.#clock.seek(held);
        this.seconds.value = held;
    }

    /** Pauses on a whole frame of the physics. */
    step(frames: number): void {
        this.pause();
        this.seek((Math.round(this.seconds.value * framesPerSecond) + frames) / framesPerSecond);
    }

    #clockSeconds(): number {
        return this.#endless ? this.#clock.rideSeconds % this.#durationSeconds : this.#clock.rideSeconds;
    }

    #tick(): void {
        const seconds = this.#clockSeconds();
        if (seconds >= this.#durationSeconds) return this.pause();
        this.#request = requestAnimationFrame(() => this.#tick());
        this.seconds.value = seconds;
    }
}
