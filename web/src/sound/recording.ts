import {heardSamplesPerSecond} from '../core';
import {atMostStereo, oneChannel} from './channels';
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
    /** For the core to hear. */
    samples: Int16Array;
    tags: Tags;
    warnings: string[];
}

function checkLength(seconds: number): void {
    if (seconds > mostMinutes * 60) throw new Error(`the page takes recordings of up to ${mostMinutes} minutes; use sledsong render`);
}

async function decode(file: Blob, sampleRate: number): Promise<AudioBuffer> {
    return new OfflineAudioContext({length: 1, sampleRate}).decodeAudioData(await file.arrayBuffer());
}

/** Those that the browser decodes, but for any that is 20 dB below the loudest. */
async function heardStreams(files: Blob[]): Promise<{file: Blob; samples: Int16Array}[]> {
    const streams = [];
    for (const file of files) {
        const sound = await decode(file, heardSamplesPerSecond).catch(() => null);
        if (!sound) continue;
        checkLength(sound.duration);
        const samples = oneChannel(sound);
        streams.push({file, samples, energy: samples.reduce((sum, sample) => sum + sample ** 2, 0)});
    }
    const most = Math.max(...streams.map(({energy}) => energy));
    return streams.filter(({energy}) => energy >= most / 100);
}

function peaksOf(samples: Int16Array): Float32Array {
    const step = heardSamplesPerSecond / peaksPerSecond;
    const peaks = new Float32Array(Math.ceil(samples.length / step));
    samples.forEach((sample, i) => {
        const place = Math.floor(i / step);
        peaks[place] = Math.max(peaks[place], Math.abs(sample) / 32768);
    });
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
    const [{file: chosen, samples}] = streams;
    const sound = atMostStereo(await decode(chosen, recordingSamplesPerSecond));
    return {
        recording: {name: file.name, sound, peaks: peaksOf(samples), offsetSeconds: 0},
        samples,
        tags: container?.tags ?? {},
        warnings: streams.length > 1 ? [`it has ${streams.length} streams of sound, of which the main one is used`] : [],
    };
}
