import {classicKinds, type ClassicKind, type Sledsong, type World} from '../core';
import type {PlacedSong} from '../sound';
import type {Picture} from './picture';
import {musicOf, type Ride} from './ride';

export const viewNames = ['side', 'first-person', 'chase', 'coaster', ...classicKinds] as const;
export type ViewName = (typeof viewNames)[number];

export function isClassic(view: ViewName): view is ClassicKind {
    return classicKinds.some(kind => kind === view);
}

/** Whether it shows the Line Rider track, and not a coaster. */
export function showsSled(view: ViewName): boolean {
    return view !== 'coaster' && !isClassic(view);
}

/** All that a view is made from. While these stay the same, it need not be made again. */
export function makingsOf(ride: Ride, {view, theme, p, q}: Picture): unknown[] {
    if (isClassic(view)) return [view, p, q];
    return view === 'side' || view === 'coaster' ? [view, ride] : [view, ride, theme];
}

/** For any view but the side. The caller closes it. */
export function openWorld(core: Sledsong, ride: Ride, {view, theme, p, q}: Picture): World {
    if (isClassic(view)) return core.openClassicWorld(view, p, q);
    if (view !== 'coaster') return core.openRiderWorld(ride.track, view === 'chase' ? 'chase' : 'first-person', theme);
    if (!ride.song) throw new Error('a coaster is made from a song, and this track came without one');
    return core.openSongWorld(ride.song.bytes, ride.settings ?? ride.outline.settings ?? {}, ride.outline.directions);
}

/** The Möbius band takes two laps to bring him back as he began. */
export function durationOf(view: ViewName, {durationSeconds}: {durationSeconds: number}): number {
    return view === 'mobius' ? 2 * durationSeconds : durationSeconds;
}

/** The song, as it lies in this view's time. The classic tracks are silent. */
export function musicIn(view: ViewName, ride: Ride, world: World | null): PlacedSong | undefined {
    const music = isClassic(view) ? undefined : musicOf(ride);
    return music && {...music, musicStartSeconds: world?.musicStartSeconds ?? music.musicStartSeconds};
}
