import type {PlacedSong} from '../sound';

export interface VideoRequest {
    /** Both even. */
    width: number;
    height: number;
    fps: number;
    /** Times of the ride. */
    fromSeconds: number;
    toSeconds: number;
    /** Paints the whole frame. */
    drawFrame: (context: CanvasRenderingContext2D, rideSeconds: number) => void | Promise<void>;
    /** Without one the video has no sound. */
    song?: PlacedSong;
    /** Whether the picture fades at the end, and so the sound with it. */
    fades?: boolean;
    /** Told the share done, from 0 to 1. */
    onProgress?: (share: number) => void;
    /** Aborting rejects the export with the signal's reason. */
    signal?: AbortSignal;
}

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
