import type {PlacedSong} from '../sound';
import type {VideoRequest} from './request';

/** Whether the browser has WebCodecs. If it then has no encoder for the size asked for, `exportVideo` says so. */
export function canExportVideo(): boolean {
    return 'VideoEncoder' in globalThis && 'AudioData' in globalThis;
}

/** Makes an MP4 file. The encoders are loaded by the first call. */
export async function exportVideo(request: VideoRequest): Promise<Blob> {
    const {encodeVideo} = await import('./encode');
    return encodeVideo(request);
}

/** Makes a WAV file of the whole ride, with the run-up as silence. */
export async function exportAudio(song: PlacedSong, durationSeconds: number): Promise<Blob> {
    const {encodeWave} = await import('./wave');
    return encodeWave(song, durationSeconds);
}
