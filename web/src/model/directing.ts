// Changes to a list of directions. Times are the song's.

import type {Direction} from '../core';
import {keyOf} from './project';

export interface Stretch {
    from: number;
    to: number;
}

/** Notes this close are struck together, and share a hit. */
export const chordSeconds = 0.035;

/** As the core saves them. */
const rounded = (seconds: number): number => Math.max(0, Math.round(seconds * 1000) / 1000);

export function directionFor({from, to}: {from: number; to?: number}, word: string, value?: string): Direction {
    return {from: rounded(from), ...(to !== undefined && {to: rounded(to)}), word, ...(value && {value})};
}

export const isGiven = (directions: readonly Direction[], direction: Direction): boolean => directions.some(other => keyOf(other) === keyOf(direction));

/** It takes the place of those that it `replaces`. */
export function withDirection(directions: readonly Direction[], direction: Direction, replaces: (other: Direction) => boolean = () => false): Direction[] {
    return [...directions.filter(other => !replaces(other)), direction].sort((a, b) => a.from - b.from);
}

export const liesWithin = ({from, to = from}: Direction, stretch: Stretch): boolean => from >= rounded(stretch.from) && to <= rounded(stretch.to);
export const touches = ({from, to = from}: Direction, stretch: Stretch): boolean => from < stretch.to && (to > rounded(stretch.from) || from >= rounded(stretch.from));

/** What has been asked of this very note: to land on it, or not to. */
export function wishFor(directions: readonly Direction[], seconds: number): Direction | undefined {
    const around = {from: seconds - 2 * chordSeconds, to: seconds + 2 * chordSeconds};
    return directions.find(direction => ['land', 'rest'].includes(direction.word) && liesWithin(direction, around));
}

/** A second click takes the wish back. */
export function clicked(directions: readonly Direction[], seconds: number, isHit: boolean): Direction[] {
    const wish = wishFor(directions, seconds);
    if (wish) return directions.filter(direction => direction !== wish);
    // Without an end, a rest would take its neighbours in a quick run too.
    const rest = directionFor({from: seconds - chordSeconds, to: seconds + chordSeconds}, 'rest');
    return withDirection(directions, isHit ? rest : directionFor({from: seconds}, 'land'));
}

/** As a line of a file of directions. */
export function lineOf({from, to, word, value}: Direction, figures: readonly string[]): string {
    const said = !value ? word : word === 'text' ? `text "${value}"` : `${word}${figures.includes(word) ? ' size' : ''}=${value}`;
    return `${from}${to === undefined ? '' : `-${to}`} ${said}`;
}

export const moveNames = ({settings}: {settings: {key: string; choices: string[]}[]}): string[] => settings.find(({key}) => key === 'setPieces')?.choices ?? [];
