import type {Sledsong} from '../core';
import type {Song} from '../model/ride';
import type {Studio} from '../model/studio';
import {box, make} from '../ui/dom';

/** The song's parts, with a tick for each that he follows. */
export function showParts(core: Sledsong, studio: Studio): void {
    let listed: Song | null = null;
    let ticks: HTMLInputElement[] = [];

    const onchange = (): void => {
        const numbers = ticks.flatMap((tick, index) => (tick.checked ? [index + 1] : []));
        studio.changeSettings({parts: numbers.length === ticks.length ? '' : numbers.join(',')});
    };

    const list = (song: Song | null): void => {
        const parts = song?.info.parts ?? [];
        ticks = parts.map(() => make('input', {type: 'checkbox', onchange}));
        const rows = parts.map(({name, notes}, i) => {
            const count = make('small', {}, `${notes.toLocaleString('en')} ${notes === 1 ? 'note' : 'notes'}`);
            return make('label', {}, ticks[i], make('span', {}, name), count);
        });
        box('parts').replaceChildren(...rows);
        listed = song;
    };

    const show = (): void => {
        // Until they are planned, the parts may be another song's, or none at all.
        if (!studio.isInStep) return;
        const song = studio.ride.value?.song ?? null;
        const {parts} = studio.project.value.settings;
        if (song !== listed) list(song);
        const followed = song && parts && !studio.ride.value?.fitted ? core.followedParts(song.bytes, {parts}) : ticks.map(() => true);
        const count = followed.filter(Boolean).length;
        ticks.forEach((tick, i) => {
            tick.checked = followed[i];
            tick.disabled = followed[i] && count === 1; // He needs something to follow.
        });
        box('parts-count').textContent = song ? `${count} of ${followed.length}` : '';
    };
    studio.ride.watch(show);
    studio.project.watch(show);
}
