import type {SettingsTable} from '../core';
import {moveNames} from '../model/directing';
import {box, make} from '../ui/dom';
import {kindTitle} from '../words';

const pictures = import.meta.glob<string>(
    ['../../../docs/pictures/*.png', '!**/{scenery,step,tall,trio}.png'],
    {query: '?url', import: 'default', eager: true},
);

const first = ['loop', 'flip', 'coil', 'spiral', 'double-loop', 'plunge', 'peaks', 'pendulum'];

/** A button with a picture for each figure and set piece, the showiest first. */
export function showFigures(table: SettingsTable, choose: (name: string) => void): void {
    const names = [...new Set([...first, ...moveNames(table)])];
    box('figures').append(...names.map(name => {
        const picture = make('img', {loading: 'lazy', alt: '', width: 92, height: 46, src: pictures[`../../../docs/pictures/${name}.png`] ?? ''});
        const title = table.directionWords.find(word => word.name === name)?.meaning ?? '';
        return make('button', {title, onclick: () => choose(name)}, picture, kindTitle(name));
    }));
}
