// Whatever of the core's work grows with the song.

import {expose} from 'comlink';
import {type Direction, type Edits, framesPerSecond, type Outline, type Planning, type PlanningProgress, Sledsong} from '../core';
import type {Tags} from '../sound';
import {clockTime} from '../words';
import {type Brief, keptSeconds} from './project';
import type {RiddenTrack, SavedTrack, Song} from './ride';

type TrackBytes = Uint8Array<ArrayBuffer>;

/** It then hears whether it is still wanted. */
const turnMs = 80;

let core: Sledsong;
let planning: Planning;

const editsOf = ({directions, sheet, lyrics, title}: Brief): Edits => ({directions, cues: sheet?.cues, lyrics: lyrics?.text, title});

const ridden = (track: TrackBytes): RiddenTrack => ({track, report: core.check(track), outline: core.outline(track)});

/** The first frame on which the second is not as the first. */
function partingFrame(a: Outline, b: Outline): number {
    const frames = a.speeds.map((speeds, rider) => speeds.findIndex((speed, frame) => speed !== (b.speeds[rider]?.[frame] ?? speed)));
    return Math.min(...frames.filter(frame => frame >= 0));
}

const calls = {
    async start(module: WebAssembly.Module): Promise<void> {
        core = await Sledsong.load(module);
    },

    hear: (samples: Int16Array, tags: Tags, onProgress: (share: number) => void): Uint8Array => core.hear(samples, tags, {channelCount: 2, onProgress}),
    read: (bytes: Uint8Array, name: string): Song => ({bytes, info: core.info(bytes, {name}), notes: core.notes(bytes)}),
    recognise: (track: Uint8Array, song: Uint8Array): {lyrics: string} | null => core.recognise(track, song),

    /** It gives the song again only if the recording has changed its times. */
    follow(bytes: Uint8Array, name: string, heard: Uint8Array): {song?: Song; offsetSeconds: number} | null {
        const found = core.follow(bytes, heard);
        return found && {offsetSeconds: found.offsetSeconds, song: found.song === bytes ? undefined : calls.read(found.song, name)};
    },

    cueSheet(song: Uint8Array, {settings, directions, sheet}: Brief): TrackBytes {
        return core.writeCues(sheet?.cues ?? core.draft(song, settings, directions));
    },

    /** A track without cues of its own is set to the music, if its ride goes with that. */
    ride(file: TrackBytes, music?: Uint8Array): RiddenTrack {
        let plain: RiddenTrack;
        try {
            plain = ridden(file);
        } catch (error) {
            throw new Error(`it is not a Line Rider track, or it is damaged: ${(error as Error).message}`, {cause: error});
        }
        if (!music || plain.outline.settings) return plain;
        const {track, ...fitted} = core.fit(file, music);
        return fitted.matches ? {...ridden(track), fitted} : plain;
    },

    /** Gives the ride's time at which the music starts. */
    beginPlanning(song: Uint8Array, name: string, brief: Brief): number {
        planning = core.openPlanning(song, {name, settings: brief.settings, edits: editsOf(brief)});
        return planning.musicStart;
    },

    redirect: (directions: Direction[]): void => planning.redirect(directions),
    preview: (): TrackBytes => planning.preview(),

    /** For a moment, or until the ride is fixed up to that time of it. */
    planOn(wantedSeconds: number): PlanningProgress {
        const end = performance.now() + turnMs;
        for (;;) {
            const progress = planning.goOn();
            if (progress.isOver || progress.fixedSeconds >= wantedSeconds || performance.now() > end) return progress;
        }
    },

    /** It keeps as much of a saved track as the brief allows. `losses` say what of that it could not. */
    finishPlanning(song: Uint8Array, name: string, brief: Brief, saved: SavedTrack | null): RiddenTrack & {losses?: string[]} {
        const checked = ({track, summary}: ReturnType<Planning['finish']>): RiddenTrack => ({...ridden(track), summary});
        const fresh = checked(planning.finish());
        if (!saved) return fresh;
        const {outline, report} = ridden(saved.track);
        const musicStart = outline.musicStart ?? 0;
        const lastHitFrame = report.cues.reduce((last, {frame}) => Math.max(last, frame), 0);
        const keptFrame = Math.floor((keptSeconds(saved.brief, brief, lastHitFrame / framesPerSecond - musicStart) + musicStart) * framesPerSecond);
        const frame = Math.min(keptFrame, report.duration);
        const losses = outline.hasDrawnScenery ? ['the scenery that was drawn by hand is left out'] : [];
        // As a rule it would be planned just so again, and then a link to it gives the same bytes.
        if (frame <= (report.cues.at(0)?.frame ?? 0) || partingFrame(outline, fresh.outline) >= frame) return {...fresh, losses};
        try {
            const retaken = checked(core.plan(song, {name, settings: brief.settings, edits: {...editsOf(brief), retake: {track: saved.track, frame}}}));
            const parting = partingFrame(outline, retaken.outline);
            if (parting < frame - framesPerSecond) losses.push(`the ride changes from ${clockTime(parting / framesPerSecond)}, the last place at which it could be taken up`);
            return {...retaken, losses};
        } catch (error) {
            return {...fresh, losses: [...losses, (error as Error).message]};
        }
    },
};

export type CoreCalls = typeof calls;
expose(calls);
