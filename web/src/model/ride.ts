import type {CheckReport, Fit, Note, Outline, PlanSummary, SongInfo} from '../core';
import type {PlacedSong, Recording} from '../sound';
import type {Brief, Project} from './project';

export interface Song {
    /** A MIDI file, or what the core heard in a recording. */
    bytes: Uint8Array;
    info: SongInfo;
    notes: Note[];
    /** Only if it is one. */
    recording?: Recording;
}

/** A track's bytes, and what riding them showed. */
export interface RiddenTrack {
    track: Uint8Array<ArrayBuffer>;
    report: CheckReport;
    outline: Outline;
    /** Only where it has just been planned. */
    summary?: PlanSummary;
    /** Only where its cues were found from its ride. */
    fitted?: Fit;
}

export interface SavedTrack {
    track: Uint8Array<ArrayBuffer>;
    brief: Brief;
}

/** As much of a ride as it takes to watch it. While a ride is being planned, its beginning is one. */
export interface Footage {
    track: Uint8Array<ArrayBuffer>;
    outline: Pick<Outline, 'musicStart' | 'settings' | 'directions' | 'edits'>;
    project: Project;
    /** Null if it is silent. */
    song: Song | null;
    /** What is heard, if not the song's notes. */
    recording?: Recording;
}

/** All that follows from a project, but for its picture. */
export type Ride = RiddenTrack & Footage;

export function musicOf({song, recording, outline: {musicStart, settings}}: Footage): PlacedSong | undefined {
    if (!song || musicStart === undefined) return undefined;
    const seconds = (text?: string): number | undefined => (text ? Number(text) : undefined);
    return {
        midiBytes: song.bytes,
        recording,
        musicStartSeconds: musicStart,
        fromSeconds: seconds(settings?.from),
        toSeconds: seconds(settings?.to),
    };
}
