// The browser keeps the last few projects, one for each song or track, with their files and their last steps.

import {createStore, delMany, entries, set, type UseStore} from 'idb-keyval';
import type {Sledsong} from '../core';
import {History} from './history';
import {lacksFile, type Project, sameSong, sourceOf} from './project';

const mostProjects = 8;
const mostSteps = 30;

interface Stored {
    format: 1;
    savedMs: number;
    /** The last is the present. */
    steps: Project[];
}

const keyFor = (project: Project): string => `${sourceOf(project).kind} ${sourceOf(project).name}`;

export class Storage {
    readonly #store: UseStore = createStore('sledsong', 'projects');

    /**
     * A bare address goes on with the last project, and so does one that `isItsLink`. Any other link is a step on from
     * what was kept for its song, so that it can be undone.
     */
    async restore(core: Sledsong, linked: Project, isBare: boolean, isItsLink: (project: Project) => boolean): Promise<History<Project>> {
        const all = (await entries<string, Stored>(this.#store)).sort(([, a], [, b]) => b.savedMs - a.savedMs);
        await delMany(all.slice(mostProjects).map(([key]) => key), this.#store);
        const stored = all.find(([key]) => isBare || key === keyFor(linked))?.[1];
        // A later release may have more settings, and more in a picture.
        const steps = (stored?.steps ?? []).map(step => ({...step, settings: core.readSettings(step.settings), picture: {...linked.picture, ...step.picture}}));
        const last = steps.at(-1);
        if (!last) return new History(linked);
        if (isBare || isItsLink(last)) return new History(last, steps.slice(0, -1));
        return new History({...linked, ...(lacksFile(linked) && {song: last.song, track: last.track?.brief ? undefined : last.track})}, steps);
    }

    async save({past, present: {value: project}}: History<Project>): Promise<void> {
        if (lacksFile(project)) return;
        const first = past.findLastIndex(step => !sameSong(step.song, project.song) || keyFor(step) !== keyFor(project)) + 1;
        const steps = [...past.slice(first).slice(-mostSteps), project];
        await set(keyFor(project), {format: 1, savedMs: Date.now(), steps} satisfies Stored, this.#store);
    }
}
