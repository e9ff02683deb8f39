// What follows the project besides its ride: the address, and the browser's storage.

import type {Sledsong} from './core';
import {readAddress, writeAddress} from './model/address';
import {messageOf} from './model/faults';
import {defaultPicture} from './model/picture';
import type {Project} from './model/project';
import {resumed, Storage} from './model/storage';
import {Studio} from './model/studio';
import {oneAtATime} from './workers';

function keepAddress(studio: Studio, addressOf: (project: Project) => string): void {
    const leastGapMs = 300;
    let writtenMs = -Infinity;
    let timer = 0;
    const write = (): void => {
        const address = addressOf(studio.project.value);
        if (address === location.search) return;
        history.replaceState(null, '', address);
        writtenMs = performance.now();
    };
    studio.project.watch(() => {
        clearTimeout(timer);
        // Browsers limit how often the address may change, and a dragged slider would pass that.
        if (performance.now() - writtenMs < leastGapMs) timer = window.setTimeout(write, leastGapMs);
        else write();
    });
}

/** With the project of the address, or the one that was left. */
export async function openStudio(core: Sledsong, module: WebAssembly.Module): Promise<Studio> {
    const usual = defaultPicture(core.themes()[0].name);
    const table = core.settingsTable();
    const addressOf = (project: Project): string => writeAddress(project, table, usual);
    const {faults, ...linked} = readAddress(location.search, core, usual);
    const storage = new Storage();
    // If it cannot be read it cannot be written either, and that is told.
    const stored = await storage.load(core, usual).catch(() => []);
    const steps = resumed(stored, linked, location.search === '', project => addressOf(project) === addressOf(linked));
    const studio = new Studio(core, module, steps, stored.flatMap(each => each.slice(-1)));
    studio.status.tell(...faults.map(fault => `In the link, ${fault}. The default is used.`));

    keepAddress(studio, addressOf);
    let hasWarned = false;
    studio.project.watch(oneAtATime(() => storage.save(studio.history).catch((error: unknown) => {
        if (!hasWarned) studio.status.tell(`This browser is not keeping your work, so save the track before you leave: ${messageOf(error)}`);
        hasWarned = true;
    })));
    return studio;
}
