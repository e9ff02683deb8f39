// The one value that the page edits. The ride, the picture, the address and what is stored all follow from it.

import type {Direction, DraftCue, SettingValues} from '../core';
import type {Picture} from './picture';

/** A bundled song by its id, or the user's own file by its name. A link names a file, but cannot bring it. */
export interface Source {
    kind: 'song' | 'file';
    name: string;
    file?: File;
}

/** All that the planner is told, besides the song. */
export interface Brief {
    settings: SettingValues;
    /** In order of time. */
    directions: Direction[];
    sheet?: {name: string; cues: DraftCue[]};
    lyrics?: {name: string; text: string};
    /** In place of the song's own. */
    title?: string;
}

export interface Project extends Brief {
    /** Null for a track that came without one. */
    song: Source | null;
    /** To be played in place of the song's notes. */
    recording?: File;
    /** One that was opened. If it was planned on the song it has its brief, and is kept as far as that still holds. */
    track?: {file: File; brief?: Brief; recording?: File};
    picture: Picture;
}

/** These mean nothing for another song. */
export const settingsOfOneSong = ['parts', 'voices', 'from', 'to', 'length'];

/** Whether it shows a track that no setting or direction changes. */
export const isFinished = ({track}: Project): boolean => Boolean(track && !track.brief);

/** Whether it came from a link that names a file, and that has yet to be chosen. */
export const lacksFile = ({song}: Project): boolean => song?.kind === 'file' && !song.file;

/** What it is called after. */
export function sourceOf({song, track}: Project): Source {
    return song && (!track || track.brief) ? song : {kind: 'file', name: track?.file.name ?? ''};
}

/** Without its extension, of which `.track.json` counts as one. */
export function stemOf({name}: {name: string}): string {
    return name.replace(/(\.track\.json|\.[^.]*)$/i, '') || name;
}

export const alike = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const keyOf = ({from, to, word, value}: Direction): string => JSON.stringify([from, to, word, value || '']);

export function sameBrief(a: Brief, b: Brief): boolean {
    const partsOf = ({settings, directions, sheet, lyrics, title}: Brief): unknown => [settings, directions.map(keyOf), sheet?.cues, lyrics?.text, title];
    return alike(partsOf(a), partsOf(b));
}

export const sameSong = (a: Source | null, b: Source | null): boolean => a?.name === b?.name && a?.file === b?.file;

export function sameTrack(a: Project, b: Project): boolean {
    return sameSong(a.song, b.song) && a.track === b.track && (isFinished(a) || sameBrief(a, b));
}

export const sameRide = (a: Project, b: Project): boolean => sameTrack(a, b) && a.recording === b.recording;

/** Directions that move no line. */
const pictureWords = ['text', 'theme', 'zoom', 'view'];

/** The time of the song until which a ride to one brief will do for the other. */
export function keptSeconds(was: Brief, now: Brief, endSeconds: number): number {
    // As docs/directing.md promises, and room for another ending.
    const [noticeSeconds, endingSeconds] = [4, 8];
    const changed = Object.keys(now.settings).filter(key => now.settings[key] !== was.settings[key]);
    const ends = changed.filter(key => key === 'to' || key === 'ending');
    if (changed.some(key => !['scenery', 'opening', ...ends].includes(key)) || !alike(was.sheet?.cues, now.sheet?.cues)) return -Infinity;
    const all = [...was.directions, ...now.directions].filter(({word}) => !pictureWords.includes(word));
    const countIn = ({directions}: Brief, direction: Direction): number => directions.filter(other => keyOf(other) === keyOf(direction)).length;
    const edited = all.filter(direction => countIn(was, direction) !== countIn(now, direction));
    const end = ends.length > 0 ? Math.min(endSeconds, Number(now.settings.to || Infinity)) - endingSeconds : Infinity;
    return Math.min(end, ...edited.map(({from}) => from - noticeSeconds));
}
