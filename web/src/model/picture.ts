import type {Look} from '../core';

/** The part of the core's look that the page offers. None of it changes the ride. */
export type Picture = Pick<Look, 'theme' | 'trail' | 'zoom' | 'autoZoom'>;

export const leastZoom = 0.25;
export const mostZoom = 4;

export function defaultPicture(dark: boolean): Picture {
    return {theme: dark ? 'night' : 'paper', trail: true, zoom: 1, autoZoom: true};
}

/** Within its range, and with no more digits than a link needs. */
export function heldZoom(zoom: number): number {
    return Number(Math.min(Math.max(zoom, leastZoom), mostZoom).toPrecision(3));
}
