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
