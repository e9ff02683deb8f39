import type {Look, Theme} from '../core';
import type {ViewName} from './view';

/** The view, a classic track's turns, and the part of the core's look that the page offers. None of it changes the ride. */
export type Picture = Pick<Look, 'theme' | 'trail' | 'zoom' | 'autoZoom'> & {view: ViewName; p: number; q: number};

export const leastZoom = 0.25;
export const mostZoom = 4;

export function defaultPicture(theme: Theme): Picture {
    return {theme, trail: true, zoom: 1, autoZoom: true, view: 'side', p: 3, q: 2};
}

/** Within its range, and with no more digits than a link needs. */
export function heldZoom(zoom: number): number {
    return Number(Math.min(Math.max(zoom, leastZoom), mostZoom).toPrecision(3));
}
