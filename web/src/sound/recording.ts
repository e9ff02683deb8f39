import {heardSamplesPerSecond} from '../core';

export const recordingSamplesPerSecond = 48_000;
export const peaksPerSecond = 50;

/** Its sound is held unpacked, at 23 MB a minute. */
const mostMinutes = 30;

export interface Recording {
    name: string;
    sound: AudioBuffer;
    /** The greatest sample in each stretch, from 0 to 1. */
    peaks: Float32Array;
    /** Where in it the song's time 0 falls. */
    offsetSeconds: number;
}

/** From the file's header, without unpacking it. */
function statedSeconds(file: Blob): Promise<number> {
    const player = new Audio(URL.createObjectURL(file));
    return new Promise<number>((resolve, reject) => {
        player.onloadedmetadata = () => resolve(player.duration);
        player.onerror = () => reject(new Error('it is not a MIDI file, a track, or a recording that this browser can play'));
    }).finally(() => URL.revokeObjectURL(player.src));
}

async function decode(file: Blob, sampleRate: number): Promise<AudioBuffer> {
    const bytes = await file.arrayBuffer();
    return new OfflineAudioContext({length: 1, sampleRate}).decodeAudioData(bytes).catch(() => {
        throw new Error('this browser finds no sound in it');
    });
}

function mixed(sound: AudioBuffer): Int16Array<ArrayBuffer> {
    const samples = new Int16Array(sound.length);
    const scale = 32767 / sound.numberOfChannels;
    for (let channel = 0; channel < sound.numberOfChannels; ++channel) {
        sound.getChannelData(channel).forEach((sample, i) => (samples[i] += Math.max(-1, Math.min(sample, 1)) * scale));
    }
    return samples;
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

/** Also gives the samples that the core is to hear. */
export async function decodeRecording(file: File): Promise<{recording: Recording; samples: Int16Array}> {
    const seconds = await statedSeconds(file);
    // A file that was recorded as a stream states no length.
    if (Number.isFinite(seconds) && seconds > mostMinutes * 60) {
        throw new Error(`the page takes recordings of up to ${mostMinutes} minutes; use sledsong render`);
    }
    const [sound, plain] = await Promise.all([decode(file, recordingSamplesPerSecond), decode(file, heardSamplesPerSecond)]);
    const samples = mixed(plain);
    return {recording: {name: file.name, sound, peaks: peaksOf(samples), offsetSeconds: 0}, samples};
}
