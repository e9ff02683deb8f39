import {framesPerSecond} from '../core';
import {Watched} from '../model/watched';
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
    #request = 0;

    constructor(clock: Clock) {
        this.#clock = clock;
        this.rate.watch(rate => (clock.rate = rate));
        this.muted.watch(muted => (clock.muted = muted));
    }

    get durationSeconds(): number {
        return this.#durationSeconds;
    }

    /** Takes on another ride, at this time of it. */
    open(durationSeconds: number, seconds: number): void {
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
        this.seek(this.#clock.rideSeconds);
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

    #tick(): void {
        const seconds = this.#clock.rideSeconds;
        if (seconds >= this.#durationSeconds) return this.pause();
        this.#request = requestAnimationFrame(() => this.#tick());
        this.seconds.value = seconds;
    }
}
