import type {CheckReport, Fit, Note, Outline, SettingValues, SongInfo} from '../core';
import type {PlacedSong, Recording} from '../sound';

/** A bundled song by its id, or the user's own file by its name. */
export interface Source {
    kind: 'song' | 'file';
    name: string;
}

export interface Song {
    source: Source;
    /** A MIDI file, or what the core heard in a recording. */
    bytes: Uint8Array;
    /** Its own sound, or one that stands for a MIDI file's. */
    recording?: Recording;
    info: SongInfo;
    notes: Note[];
}

/** A track's bytes, and what riding them showed. */
export interface RiddenTrack {
    track: Uint8Array<ArrayBuffer>;
    report: CheckReport;
    outline: Outline;
    /** Only where its cues were found from its ride: how, and the file as it came. */
    fitted?: Fit & {file: Uint8Array<ArrayBuffer>};
}

/** All that a view needs to show one ride. */
export interface Ride extends RiddenTrack {
    source: Source;
    /** Null if it is silent. */
    song: Song | null;
    /** What the page planned it with, or null if it came as a file. */
    settings: SettingValues | null;
}

export function musicOf({song, outline: {musicStart, settings}}: Ride): PlacedSong | undefined {
    if (!song || musicStart === undefined) return undefined;
    const seconds = (text?: string): number | undefined => (text ? Number(text) : undefined);
    return {
        midiBytes: song.bytes,
        recording: song.recording,
        musicStartSeconds: musicStart,
        fromSeconds: seconds(settings?.from),
        toSeconds: seconds(settings?.to),
    };
}

/** Without its extension, of which `.track.json` counts as one. */
export function stemOf({name}: Source): string {
    return name.replace(/(\.track\.json|\.[^.]*)$/i, '') || name;
}
