import type {Remote} from 'comlink';
import type {Direction} from '../core';
import {type Helper, unlessAborted} from '../workers';
import type {CoreCalls} from './core-worker';
import {type Brief, keyOf, sameBrief} from './project';
import type {Footage, RiddenTrack, SavedTrack, Song} from './ride';

export interface Order {
    song: Song;
    name: string;
    brief: Brief;
    saved: SavedTrack | null;
    signal: AbortSignal;
    /** The time of the song that is being watched. */
    watchedSeconds: () => number;
    onProgress: (share: number) => void;
    onPreview: (preview: Pick<Footage, 'track' | 'outline'>) => void;
}

interface Desk {
    helper: Helper<CoreCalls>;
    song: Song;
    name: string;
    brief: Brief;
    musicStart: number;
}

/** A preview reaches so far beyond what is being watched, and the next is made when half of that is left. */
const leadSeconds = 10;
/** From here on, the whole ride would hardly come later. */
const lastPreviewShare = 0.85;

function firstChangeSeconds(was: readonly Direction[], now: readonly Direction[]): number {
    const lacking = (some: readonly Direction[], others: readonly Direction[]): Direction[] => some.filter(one => !others.some(other => keyOf(other) === keyOf(one)));
    const changed = [...lacking(was, now), ...lacking(now, was)];
    return changed.length > 0 ? Math.min(...changed.map(({from}) => from)) : -Infinity;
}

/** Plans in a worker that it keeps, so that after a change of directions the search is taken up from shortly before that. */
export class Planner {
    readonly #hire: (signal: AbortSignal) => Promise<Helper<CoreCalls>>;
    #desk: Desk | null = null;

    constructor(hire: (signal: AbortSignal) => Promise<Helper<CoreCalls>>) {
        this.#hire = hire;
    }

    async plan(order: Order): Promise<RiddenTrack & {losses?: string[]}> {
        const {song, name, brief, saved, signal} = order;
        const kept = this.#desk;
        const isKept = kept?.song === song && kept.name === name && sameBrief({...kept.brief, directions: []}, {...brief, directions: []});
        const changeSeconds = isKept ? firstChangeSeconds(kept.brief.directions, brief.directions) : -Infinity;
        const desk = isKept ? kept : await this.#begin(order);
        const ask = <Answer>(question: (calls: Remote<CoreCalls>) => Promise<Answer>): Promise<Answer> => unlessAborted(signal, () => desk.helper.ask(question));
        try {
            desk.brief = brief;
            if (isKept) await ask(calls => calls.redirect(brief.directions));
            // A saved track may be kept in the end, in place of what is planned.
            let shownSeconds = saved ? Infinity : -Infinity;
            for (;;) {
                const seconds = Math.max(0, desk.musicStart + Math.max(order.watchedSeconds(), changeSeconds));
                const wantedSeconds = shownSeconds < seconds + leadSeconds / 2 ? seconds + leadSeconds : Infinity;
                const {isOver, share, fixedSeconds} = await ask(calls => calls.planOn(wantedSeconds));
                if (isOver) return await ask(calls => calls.finishPlanning(song.bytes, name, brief, saved));
                order.onProgress(share);
                if (fixedSeconds < wantedSeconds) continue;
                shownSeconds = share < lastPreviewShare ? fixedSeconds : Infinity;
                const outline = {musicStart: desk.musicStart, settings: brief.settings, directions: brief.directions};
                if (share < lastPreviewShare) order.onPreview({track: await ask(calls => calls.preview()), outline});
            }
        } catch (error) {
            if (!signal.aborted) this.#dismiss();
            throw error;
        }
    }

    async #begin({song, name, brief, signal}: Order): Promise<Desk> {
        this.#dismiss();
        // Only until it has begun does the order's end mean the worker's.
        const ending = new AbortController();
        const end = (): void => ending.abort();
        signal.throwIfAborted();
        signal.addEventListener('abort', end);
        try {
            const helper = await this.#hire(ending.signal);
            const musicStart = await helper.ask(calls => calls.beginPlanning(song.bytes, name, brief));
            return (this.#desk = {helper, song, name, brief, musicStart});
        } catch (error) {
            end();
            throw error;
        } finally {
            signal.removeEventListener('abort', end);
        }
    }

    #dismiss(): void {
        this.#desk?.helper.end();
        this.#desk = null;
    }
}
