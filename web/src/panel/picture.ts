import type {ThemeInfo} from '../core';
import {heldZoom, leastZoom, mostZoom, type Picture} from '../model/picture';
import type {Watched} from '../model/watched';
import {segments, slider, toggle} from '../ui/controls';
import {box} from '../ui/dom';
import type {Shortcut} from '../ui/keys';

/** Sets up the picture's controls, and gives their keys. */
export function showPictureControls(picture: Watched<Picture>, known: ThemeInfo[]): Shortcut[] {
    const change = (changes: Partial<Picture>): void => void (picture.value = {...picture.value, ...changes});
    const zoomTo = (doublings: number): void => change({zoom: heldZoom(2 ** doublings)});
    const zoomBy = (doublings: number): void => zoomTo(Math.round(4 * Math.log2(picture.value.zoom)) / 4 + doublings);
    const names = known.map(({name}) => name);
    const nextTheme = (): void => change({theme: names[(names.indexOf(picture.value.theme) + 1) % names.length]});

    const themes = segments('Theme', names.map(name => [name, name[0].toUpperCase() + name.slice(1)] as const), theme => change({theme}));
    themes.element.classList.add('themes');
    const text = (doublings: number): string => `${Math.round(100 * 2 ** doublings)}%`;
    const scale = {least: Math.log2(leastZoom), most: Math.log2(mostZoom), step: 0.125, live: true, text};
    const zoom = slider('Zoom', scale, zoomTo);
    const autoZoom = toggle('Auto zoom', on => change({autoZoom: on}));
    const trail = toggle('Trail', on => change({trail: on}));
    box('look').append(themes.element, zoom.element, autoZoom.element, trail.element);
    picture.watch(value => {
        themes.show(value.theme);
        zoom.show(Math.log2(value.zoom));
        autoZoom.show(value.autoZoom);
        trail.show(value.trail);
        for (const {element} of [zoom, autoZoom, trail]) element.hidden = value.view !== 'side';
    });

    return [
        {keys: ['+', '='], does: 'Zoom in', act: () => zoomBy(0.25)},
        {keys: ['-'], does: 'Zoom out', act: () => zoomBy(-0.25)},
        {keys: ['a'], does: 'Auto zoom', act: () => change({autoZoom: !picture.value.autoZoom})},
        {keys: ['t'], does: 'Trail', act: () => change({trail: !picture.value.trail})},
        {keys: ['d'], does: 'Next theme', act: nextTheme},
    ];
}
