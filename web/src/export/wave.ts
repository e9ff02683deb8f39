import {AudioSampleSource, BufferTarget, Output, WavOutputFormat} from 'mediabunny';
import type {PlacedSong} from '../sound';
import {addSound, mostMinutes, soundOf} from './sound';

export async function encodeWave(song: PlacedSong, durationSeconds: number): Promise<Blob> {
    if (durationSeconds > mostMinutes * 60) {
        throw new Error(`the page exports at most ${mostMinutes} minutes; use sledsong plan with a bundle`);
    }
    const output = new Output({format: new WavOutputFormat(), target: new BufferTarget()});
    const source = new AudioSampleSource({codec: 'pcm-s16'});
    output.addAudioTrack(source);
    const chunks = await soundOf(song, 0, durationSeconds, {});
    await output.start();
    for (const [second, chunk] of chunks.entries()) await addSound(source, chunk, second);
    await output.finalize();
    return new Blob([output.target.buffer!], {type: 'audio/wav'});
}
