import {SoundBankLoader, SpessaSynthProcessor} from 'spessasynth_core';
import type {Score} from './placement';

/** The synthesiser heeds messages only between blocks of this many samples. */
export const blockSamples = 128;

const channelsPerPort = 16;
const controller = 0xb0;
const allNotesOff = 123;

const isNoteMessage = (status: number): boolean => status < controller;

/** Plays a score on spessasynth, a block at a time, for the loudspeakers and for a video alike. */
export class Performer {
    readonly #synth: SpessaSynthProcessor;
    #score: Score = {rideSeconds: new Float64Array(), bytes: new Uint8Array(), ports: new Uint8Array()};
    #next = 0;

    constructor(soundFont: ArrayBuffer, samplesPerSecond: number) {
        this.#synth = new SpessaSynthProcessor(samplesPerSecond, {eventsEnabled: false, maxBufferSize: blockSamples});
        this.#synth.soundBankManager.addSoundBank(SoundBankLoader.fromArrayBuffer(soundFont), 'main');
    }

    /** Goes to a time, with the instruments, volumes and pedals that the score has set by then. */
    cue(score: Score, rideSeconds: number): void {
        this.silence();
        const portCount = 1 + score.ports.reduce((a, b) => Math.max(a, b), 0);
        while (this.#synth.midiChannels.length < channelsPerPort * portCount) this.#synth.createMIDIChannel();
        // It also gives each port its drums on the tenth channel.
        this.#synth.reset();
        this.#score = score;
        for (this.#next = 0; score.rideSeconds[this.#next] < rideSeconds; ++this.#next) {
            if (!isNoteMessage(score.bytes[3 * this.#next])) this.#send(this.#next);
        }
    }

    silence(): void {
        this.#synth.stopAllChannels(true);
        this.#next = this.#score.rideSeconds.length;
    }

    /** Adds a block of sound, having sent the messages due. Given the block's middle, none is over half a block off. */
    render(left: Float32Array, right: Float32Array, dueRideSeconds: number): void {
        for (; this.#score.rideSeconds[this.#next] <= dueRideSeconds; ++this.#next) this.#send(this.#next);
        this.#synth.process(left, right);
    }

    #send(index: number): void {
        const [status, first, second] = this.#score.bytes.subarray(3 * index, 3 * index + 3);
        // The controllers above it switch omni and mono modes, where a General MIDI player only ends the notes.
        const isController = (status & 0xf0) === controller;
        const message = [status, isController ? Math.min(first, allNotesOff) : first, second];
        this.#synth.processMessage(message, channelsPerPort * this.#score.ports[index]);
    }
}
