// The browser keeps the last few projects, one for each song or track, with their files and their last steps.

import {createStore, delMany, entries, set, type UseStore} from 'idb-keyval';
import type {Sledsong} from '../core';
import {History} from './history';
import type {Picture} from './picture';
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

    /** The steps of each project, from the one that was left first to the last. */
    async load(core: Sledsong, usual: Picture): Promise<Project[][]> {
        const all = (await entries<string, Stored>(this.#store)).sort(([, a], [, b]) => a.savedMs - b.savedMs);
        await delMany(all.slice(0, -mostProjects).map(([key]) => key), this.#store);
        // A later release may have more settings, and more in a picture.
        const completed = (step: Project): Project => ({...step, settings: core.readSettings(step.settings), picture: {...usual, ...step.picture}});
        return all.slice(-mostProjects).map(([, {steps}]) => steps.map(completed));
    }

    async save({past, present: {value: project}}: History<Project>): Promise<void> {
        if (lacksFile(project)) return;
        const first = past.findLastIndex(step => !sameSong(step.song, project.song) || keyFor(step) !== keyFor(project)) + 1;
        const steps = [...past.slice(first).slice(-mostSteps), project];
        await set(keyFor(project), {format: 1, savedMs: Date.now(), steps} satisfies Stored, this.#store);
    }
}

/**
 * A bare address goes on with the last project, and so does one that `isItsLink`. Any other link is a step on from what
 * was kept for its song, so that it can be undone.
 */
export function resumed(stored: Project[][], linked: Project, isBare: boolean, isItsLink: (project: Project) => boolean): History<Project> {
    const steps = stored.findLast(([first]) => isBare || keyFor(first) === keyFor(linked)) ?? [];
    const last = steps.at(-1);
    if (!last) return new History(linked);
    if (isBare || isItsLink(last)) return new History(last, steps.slice(0, -1));
    return new History({...linked, ...(lacksFile(linked) && {song: last.song, track: last.track?.brief ? undefined : last.track})}, steps);
}
