import {heardSamplesPerSecond} from '../core';
import {atMostStereo, interleaved} from './channels';
import type {Tags} from './container';

export const recordingSamplesPerSecond = 48_000;
export const peaksPerSecond = 50;

/** Its sound is held unpacked, at 23 MB a minute. */
const mostMinutes = 30;

export interface Recording {
    name: string;
    /** Mono or stereo. */
    sound: AudioBuffer;
    /** The greatest sample in each stretch, from 0 to 1. */
    peaks: Float32Array;
    /** Where in it the song's time 0 falls. */
    offsetSeconds: number;
}

export interface DecodedRecording {
    recording: Recording;
    /** For the core to hear, in two channels. */
    samples: Int16Array<ArrayBuffer>;
    tags: Tags;
    warnings: string[];
}

function checkLength(seconds: number): void {
    if (seconds > mostMinutes * 60) throw new Error(`the page takes recordings of up to ${mostMinutes} minutes; use sledsong render`);
}

function replayed(sound: AudioBuffer, sampleRate: number, lowPassCount: number): Promise<AudioBuffer> {
    const context = new OfflineAudioContext({numberOfChannels: 2, length: Math.ceil(sound.duration * sampleRate), sampleRate});
    const source = new AudioBufferSourceNode(context, {buffer: sound});
    let last: AudioNode = source;
    for (let i = 0; i < lowPassCount; ++i) last = last.connect(new BiquadFilterNode(context, {frequency: 0.45 * heardSamplesPerSecond, Q: -1}));
    last.connect(context.destination);
    source.start();
    return context.startRendering();
}

/** Playing at a lower rate folds the treble down, so that is filtered out first. */
async function samplesOf(sound: AudioBuffer): Promise<Int16Array<ArrayBuffer>> {
    return interleaved(await replayed(await replayed(sound, sound.sampleRate, 3), heardSamplesPerSecond, 0));
}

/** Those that the browser decodes, but for any that is 20 dB below the loudest. */
async function heardStreams(files: Blob[]): Promise<{sound: AudioBuffer; samples: Int16Array<ArrayBuffer>}[]> {
    const context = new OfflineAudioContext({length: 1, sampleRate: recordingSamplesPerSecond});
    const streams = [];
    for (const file of files) {
        const decoded = await context.decodeAudioData(await file.arrayBuffer()).catch(() => null);
        if (!decoded) continue;
        checkLength(decoded.duration);
        const sound = atMostStereo(decoded);
        const samples = await samplesOf(sound);
        streams.push({sound, samples, energy: files.length > 1 ? samples.reduce((sum, sample) => sum + sample ** 2, 0) : 0});
    }
    const most = Math.max(...streams.map(({energy}) => energy));
    return streams.filter(({energy}) => energy >= most / 100);
}

function peaksOf(samples: Int16Array): Float32Array {
    const step = (2 * heardSamplesPerSecond) / peaksPerSecond;
    const peaks = new Float32Array(Math.ceil(samples.length / step));
    for (let i = 0; i < samples.length; ++i) {
        const place = Math.floor(i / step);
        peaks[place] = Math.max(peaks[place], Math.abs(samples[i]) / 32768);
    }
    return peaks;
}

export async function decodeRecording(file: File): Promise<DecodedRecording> {
    const {openContainer} = await import('./container');
    // The browser may yet make something of a damaged file.
    const container = await openContainer(file).catch(() => null);
    checkLength(container?.seconds ?? 0);
    const streams = await heardStreams((await container?.streams()) ?? [file]);
    if (streams.length === 0) {
        throw new Error(
            container ? 'this browser finds no sound in it' : 'it is not a MIDI file, a track, or a recording that this browser can play',
        );
    }
    const [{sound, samples}] = streams;
    return {
        recording: {name: file.name, sound, peaks: peaksOf(samples), offsetSeconds: 0},
        samples,
        tags: container?.tags ?? {},
        warnings: streams.length > 1 ? [`it has ${streams.length} streams of sound, of which the main one is used`] : [],
    };
}
