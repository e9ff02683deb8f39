import {proxy} from 'comlink';
import {AudioSample, type AudioSampleSource} from 'mediabunny';
import {excerptGain} from '../sound/excerpt';
import {type Recording, recordingSamplesPerSecond} from '../sound/recording';
import type {PlacedSong} from '../sound/placement';
import {readScore} from '../sound/score';
import {type Chunk, normalise} from '../sound/soundtrack';
import {soundFontUrl} from '../sound/synthesiser';
import {Helper, type Watch} from '../workers';
import type {SoundtrackCalls} from './soundtrack-worker';

export const soundShape = {sampleRate: recordingSamplesPerSecond, numberOfChannels: 2};

/** A file and its unpacked sound are held in memory. */
export const mostMinutes = 20;

/** Silent where the recording has nothing. */
function cut({sound}: Recording, fromSeconds: number, lengthSeconds: number): Chunk[] {
    const {sampleRate} = soundShape;
    const [first, total] = [fromSeconds, lengthSeconds].map(seconds => Math.round(seconds * sampleRate));
    const chunks: Chunk[] = [];
    for (let done = 0; done < total; done += sampleRate) {
        const [start, count] = [first + done, Math.min(sampleRate, total - done)];
        const chunk = new Float32Array(2 * count);
        for (const side of start + count > 0 ? [0, 1] : []) {
            const samples = sound.getChannelData(Math.min(side, sound.numberOfChannels - 1));
            chunk.set(samples.subarray(Math.max(start, 0), start + count), side * count + Math.max(-start, 0));
        }
        chunks.push(chunk);
    }
    return chunks;
}

/** The gain is given the time since the first sample. */
function shape(chunks: Chunk[], gainAt: (seconds: number) => number): void {
    chunks.forEach((chunk, second) => {
        const count = chunk.length / 2;
        for (let i = 0; i < count; ++i) {
            const gain = gainAt(second + i / soundShape.sampleRate);
            chunk[i] *= gain;
            chunk[count + i] *= gain;
        }
    });
}

/** As src/media/video.cpp does: it fades with the picture, or else stops short without a click. */
export function fadeEnds(chunks: Chunk[], lengthSeconds: number, withPicture: boolean): void {
    const clickFreeSeconds = 0.005;
    const fadeSeconds = withPicture ? Math.min(1, lengthSeconds / 4) : clickFreeSeconds;
    shape(chunks, seconds => Math.max(0, Math.min(seconds / clickFreeSeconds, (lengthSeconds - seconds) / fadeSeconds, 1)));
}

/** What is heard in that stretch of the ride. */
export async function soundOf(song: PlacedSong, fromSeconds: number, toSeconds: number, watch: Watch): Promise<Chunk[]> {
    const {recording, musicStartSeconds} = song;
    if (recording) {
        const songSeconds = fromSeconds - musicStartSeconds;
        const chunks = cut(recording, songSeconds + recording.offsetSeconds, toSeconds - fromSeconds);
        shape(chunks, seconds => excerptGain(song, songSeconds + seconds));
        normalise(chunks);
        return chunks;
    }
    const score = await readScore(song, watch.signal);
    const stretch = {fromSeconds, toSeconds, samplesPerSecond: soundShape.sampleRate};
    const worker = new Worker(new URL('./soundtrack-worker.ts', import.meta.url), {type: 'module'});
    const onProgress = proxy((share: number) => watch.onProgress?.(share));
    return new Helper<SoundtrackCalls>(worker, watch.signal).askOnce(calls => calls.render(soundFontUrl(), score, stretch, onProgress));
}

export async function addSound(source: AudioSampleSource, data: Chunk, timestamp: number): Promise<void> {
    const sample = new AudioSample({...soundShape, data, format: 'f32-planar', timestamp});
    await source.add(sample).finally(() => sample.close());
}
