import type {Placement} from './placement';

// As in src/media/recording.cpp: the first note's attack is kept whole, and the last has time to be heard.
const riseSeconds = 0.01;
const fadeSeconds = 0.5;

/** How loud a recording is at this time of the song, from 0 to 1. */
export function excerptGain({fromSeconds = -Infinity, toSeconds = Infinity}: Placement, songSeconds: number): number {
    const rise = (songSeconds - fromSeconds) / riseSeconds + 2;
    const fade = 1 - (songSeconds - toSeconds) / fadeSeconds;
    return Math.max(0, Math.min(rise, fade, 1));
}

/** The times of the song between which that gain runs straight. */
export function excerptCorners({fromSeconds = -Infinity, toSeconds = Infinity}: Placement): number[] {
    return [fromSeconds - 2 * riseSeconds, fromSeconds - riseSeconds, toSeconds, toSeconds + fadeSeconds].filter(Number.isFinite);
}
