import {box, make} from './dom';

export interface Shortcut {
    /** As `KeyboardEvent.key` spells them, with letters in lower case. The first is the one that is listed. */
    keys: string[];
    does: string;
    act: () => void;
}

const keyCaps: Record<string, string> = {' ': 'Space', 'ArrowLeft': '←', 'ArrowRight': '→'};

/** Whether the focused control has its own use for the key. */
function isTaken({target, key}: KeyboardEvent): boolean {
    if (!(target instanceof HTMLElement)) return false;
    if (target.matches('dialog, dialog *, select, [type=text]')) return true;
    if (key === ' ') return target.matches('button, summary, [type=checkbox]');
    return key.length > 1 && target.matches('[type=radio], [type=range]:not(#position)');
}

export function bindKeys(shortcuts: readonly Shortcut[]): void {
    addEventListener('keydown', event => {
        if (event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
        const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
        const shortcut = shortcuts.find(({keys}) => keys.includes(key));
        if (!shortcut) return;
        event.preventDefault();
        shortcut.act();
    });
    // After a click, Space should play, and not press the same button again.
    addEventListener('click', ({target, detail}) => {
        if (detail > 0 && target instanceof Element) target.closest<HTMLElement>('main :is(button, summary)')?.blur();
    });

    const rows = shortcuts.map(({keys: [key], does}) => {
        const cap = make('kbd', {}, keyCaps[key] ?? (key.length === 1 ? key.toUpperCase() : key));
        return make('div', {}, make('dt', {}, cap), make('dd', {}, does));
    });
    box('key-list').replaceChildren(...rows);
}
