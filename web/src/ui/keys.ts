import {box, make} from './dom';

export interface Shortcut {
    /** As `KeyboardEvent.key` spells them, with letters in lower case, perhaps after `Ctrl+`. The first is listed. */
    keys: string[];
    does: string;
    act: () => void;
}

const keyCaps: Record<string, string> = {' ': 'Space', 'ArrowLeft': '←', 'ArrowRight': '→', 'Ctrl+z': 'Ctrl+Z', 'Ctrl+y': 'Ctrl+Y', 'Escape': 'Esc'};

function nameOf({key, ctrlKey, metaKey, shiftKey}: KeyboardEvent): string {
    const plain = key.length === 1 ? key.toLowerCase() : key;
    return ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}${plain}` : plain;
}

/** Whether a control that was reached by keyboard has its own use for the key. */
function isTaken(control: Element, key: string): boolean {
    if (key.startsWith('Ctrl+') || key === 'Escape') return false;
    if (control.matches('select')) return true;
    if (key === ' ') return control.matches('button, summary, [type=checkbox], [type=radio], [type=color]');
    return key.length > 1 && control.matches('[type=radio], [type=range]:not(#position)');
}

export function bindKeys(shortcuts: readonly Shortcut[]): void {
    // A click leaves the focus on its control too, but asks for none of that control's keys.
    let byKeyboard = true;
    addEventListener('pointerdown', () => (byKeyboard = false), {capture: true});
    addEventListener('keydown', event => {
        const key = nameOf(event);
        const control = event.target instanceof HTMLElement ? event.target : document.body;
        if (key === 'Tab') byKeyboard = true;
        if (control.matches('[type=text]') && key === 'Enter' && !byKeyboard) setTimeout(() => control.blur());
        // AltGr, which types brackets on many keyboards, may come as Ctrl and Alt.
        const typed = event.getModifierState('AltGraph') ? event.key : event.altKey ? '' : key;
        const shortcut = shortcuts.find(({keys}) => keys.includes(typed));
        if (!shortcut || control.matches('dialog, dialog *, [type=text]') || (byKeyboard && isTaken(control, key))) return;
        event.preventDefault();
        if (!byKeyboard) control.blur();
        shortcut.act();
    });

    const rows = shortcuts.map(({keys: [key], does}) => {
        const cap = make('kbd', {}, keyCaps[key] ?? (key.length === 1 ? key.toUpperCase() : key));
        return make('div', {}, make('dt', {}, cap), make('dd', {}, does));
    });
    box('key-list').replaceChildren(...rows);
}
