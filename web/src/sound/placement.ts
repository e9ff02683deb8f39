import type {Recording} from './recording';

/** Where a song lies in a ride: ride time is song time plus `musicStartSeconds`. */
export interface Placement {
    musicStartSeconds: number;
    /** Only the notes that start from this time of the song to `toSeconds`, both included, are played. */
    fromSeconds?: number;
    toSeconds?: number;
    /** To be played in place of the notes. */
    recording?: Recording;
}

export interface PlacedSong extends Placement {
    midiBytes: Uint8Array | ArrayBuffer;
}

/** MIDI messages in order of time. */
export interface Score {
    rideSeconds: Float64Array;
    /** Three to a message. */
    bytes: Uint8Array;
    /** Each has 16 channels of its own. */
    ports: Uint8Array;
}
