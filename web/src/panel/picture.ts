import type {ThemeInfo} from '../core';
import {garments, heldZoom, leastZoom, mostZoom, type Picture, titlePlaces, titleTimes, wordPlaces} from '../model/picture';
import type {Studio} from '../model/studio';
import {colourWell, type Control, menu, segments, slider, toggle} from '../ui/controls';
import {box} from '../ui/dom';
import type {Shortcut} from '../ui/keys';
import {capitalised, kindTitle} from '../words';

const samples = import.meta.glob<string>('../../../docs/pictures/theme-*.jpg', {query: '?url', import: 'default', eager: true});

function showThemes(studio: Studio, names: string[]): Shortcut {
    const choose = (theme: string): void => studio.changePicture({theme, ownTheme: undefined});
    const themes = segments('Theme', names.map(name => [name, capitalised(name)] as const), choose);
    themes.element.classList.add('themes');
    themes.element.querySelectorAll('label').forEach((label, i) => {
        const sample = samples[`../../../docs/pictures/theme-${names[i]}.jpg`];
        if (sample) label.style.setProperty('--sample', `url("${new URL(sample, document.baseURI).href}")`);
    });
    box('themes').append(themes.element);
    studio.project.watch(({picture}) => themes.show(picture.ownTheme ? '' : picture.theme));
    return {keys: ['d'], does: 'Next theme', act: () => choose(names[(names.indexOf(studio.project.value.picture.theme) + 1) % names.length])};
}

/** Sets up the picture's controls, and gives their keys. */
export function showPictureControls(studio: Studio, themes: ThemeInfo[]): Shortcut[] {
    const now = (): Picture => studio.project.value.picture;
    const add = <Key extends keyof Picture>(key: Key, controlFor: (choose: (value: Picture[Key]) => void) => Control<Picture[Key]>, glides = false): void => {
        const control = controlFor(value => studio.changePicture({[key]: value}, glides ? key : ''));
        box('look').append(control.element);
        studio.project.watch(({picture}) => control.show(picture[key]));
    };
    const titled = (words: string[]): [string, string][] => words.map(word => [word, kindTitle(word)]);

    const text = (doublings: number): string => `${Math.round(100 * 2 ** doublings)}%`;
    const scale = {least: Math.log2(leastZoom), most: Math.log2(mostZoom), step: 0.125, live: true, text};
    add('zoom', choose => {
        const control = slider('Zoom', scale, doublings => choose(heldZoom(2 ** doublings)));
        return {element: control.element, show: zoom => control.show(Math.log2(zoom))};
    }, true);
    add('autoZoom', choose => toggle('Auto zoom', choose));
    add('trail', choose => toggle('Trail', choose));
    add('strip', choose => toggle('Strip of notes', choose));
    add('credit', choose => toggle('Credit line', choose));
    add('titleTime', choose => menu('Title shown', titled(titleTimes), choose));
    add('titlePlace', choose => menu('Title’s place', titled(titlePlaces), choose));
    add('words', choose => menu('Words', titled(wordPlaces), choose));
    for (const name of garments) add(name, choose => colourWell(capitalised(name), choose), true);
    studio.project.watch(({picture}) => (box('side-only').hidden = picture.view === 'side'));

    const zoomBy = (doublings: number): void => studio.changePicture({zoom: heldZoom(2 ** (Math.round(4 * Math.log2(now().zoom)) / 4 + doublings))}, 'zoom');
    return [
        {keys: ['+', '='], does: 'Zoom in', act: () => zoomBy(0.25)},
        {keys: ['-'], does: 'Zoom out', act: () => zoomBy(-0.25)},
        {keys: ['a'], does: 'Auto zoom', act: () => studio.changePicture({autoZoom: !now().autoZoom})},
        {keys: ['t'], does: 'Trail', act: () => studio.changePicture({trail: !now().trail})},
        showThemes(studio, themes.map(({name}) => name)),
    ];
}
