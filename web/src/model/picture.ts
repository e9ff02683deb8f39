import {classicKinds, type ClassicKind, type Look, type Theme, type Viewpoint, viewpoints} from '../core';

export const viewNames = [...viewpoints, 'coaster', ...classicKinds] as const;
export type ViewName = (typeof viewNames)[number];

export const titlePlaces = ['top', 'top-left', 'top-right', 'centre', 'bottom', 'bottom-left', 'bottom-right'];
export const titleTimes = ['opening', 'always', 'never'];
export const wordPlaces = ['auto', 'track', 'captions', 'none'];
export const garments = ['jacket', 'trousers', 'scarf', 'hat'] as const;

/** How the ride is shown. None of it changes the ride. A garment with no colour has the theme's. */
export interface Picture extends Partial<Record<(typeof garments)[number], string>> {
    view: ViewName;
    /** A song's coaster's. */
    camera: Viewpoint;
    /** A classic track's turns. */
    p: number;
    q: number;
    /** The name of one that is built in. */
    theme: Theme;
    ownTheme?: {name: string; text: string};
    face?: File;
    backdrop?: File;
    trail: boolean;
    zoom: number;
    autoZoom: boolean;
    strip: boolean;
    credit: boolean;
    titlePlace: string;
    titleTime: string;
    words: string;
}

export const leastZoom = 0.25;
export const mostZoom = 4;

export function defaultPicture(theme: Theme): Picture {
    const words = {credit: true, titlePlace: titlePlaces[0], titleTime: titleTimes[0], words: wordPlaces[0]};
    return {view: 'side', camera: 'director', p: 3, q: 2, theme, trail: true, zoom: 1, autoZoom: true, strip: false, ...words};
}

export const themeOf = ({theme, ownTheme}: Picture): Theme => ownTheme?.text ?? theme;

export function lookOf(picture: Picture): Look {
    const {trail, zoom, autoZoom, strip, credit, titlePlace, titleTime, words, face, backdrop} = picture;
    return {
        ...{theme: themeOf(picture), trail, zoom, autoZoom, strip, credit, titlePlace, words, fade: false},
        title: titleTime !== 'never',
        keepsTitle: titleTime === 'always',
        colours: Object.fromEntries(garments.map(name => [name, picture[name] ?? ''])),
        hasFace: Boolean(face),
        hasBackdrop: Boolean(backdrop),
    };
}

/** Within its range, and with no more digits than a link needs. */
export function heldZoom(zoom: number): number {
    return Number(Math.min(Math.max(zoom, leastZoom), mostZoom).toPrecision(3));
}

export function isClassic(view: ViewName): view is ClassicKind {
    return classicKinds.some(kind => kind === view);
}

/** Whether it shows the Line Rider track, and not a coaster. */
export function showsSled(view: ViewName): view is Viewpoint {
    return view !== 'coaster' && !isClassic(view);
}
