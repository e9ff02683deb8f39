import type {Song} from '../model/ride';
import type {Studio} from '../model/studio';
import {box, make} from '../ui/dom';

/** The song's parts, with a tick for each that he follows. */
export function showParts(studio: Studio): void {
    let listed: Song | null = null;
    let ticks: HTMLInputElement[] = [];

    const onchange = (): void => {
        const numbers = ticks.flatMap((tick, index) => (tick.checked ? [index + 1] : []));
        studio.change({parts: numbers.length === ticks.length ? '' : numbers.join(',')});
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

    studio.draft.watch(draft => {
        if (draft.song !== listed) list(draft.song);
        const followed = studio.followedParts(draft);
        const count = followed.filter(Boolean).length;
        ticks.forEach((tick, i) => {
            tick.checked = followed[i];
            tick.disabled = followed[i] && count === 1; // He needs something to follow.
        });
        box('parts-count').textContent = draft.song ? `${count} of ${followed.length}` : '';
    });
}
