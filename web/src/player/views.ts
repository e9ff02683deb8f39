import type {Sledsong} from '../core';
import {messageOf} from '../model/faults';
import type {Picture} from '../model/picture';
import type {Ride} from '../model/ride';
import type {Studio} from '../model/studio';
import {durationOf, isClassic, makingsOf, musicIn, openWorld, showsSled} from '../model/view';
import type {Watched} from '../model/watched';
import type {PlacedSong, SongPlayer} from '../sound';
import {WorldStage} from '../three/stage';
import {box} from '../ui/dom';
import type {Playback} from './playback';
import {Stage} from './stage';

/** A ride in one view's time. */
interface Showing {
    ride: Ride;
    music: PlacedSong | undefined;
}

/** Another view of a ride, or another ride to the same song, goes on from the same place in the music. */
function resumeSeconds(before: Showing, seconds: number, {ride, music}: Showing): number {
    const related = ride === before.ride || (ride.song && ride.song.bytes === before.ride.song?.bytes);
    if (!related || seconds === 0) return 0;
    return seconds - (before.music?.musicStartSeconds ?? 0) + (music?.musicStartSeconds ?? 0);
}

/** Puts the chosen view of each ride on the stage, with its sound, on the one clock. */
export function showViews(core: Sledsong, studio: Studio, picture: Watched<Picture>, playback: Playback, sound: SongPlayer): void {
    const stage = new Stage(playback, picture);
    const worldStage = new WorldStage(playback);
    const tell = (notice: string): void => void (studio.notices.value = [...new Set([...studio.notices.value, notice])]);
    let shown: (Showing & {makings: unknown[]; classic: boolean}) | null = null;
    /** Where the song was left. It waits there while a classic track is ridden. */
    let left: [Showing, number] | null = null;

    const loadSound = ({ride, music}: Showing): void => {
        if (!music) return sound.unload();
        if (ride === shown?.ride && music.musicStartSeconds === shown.music?.musicStartSeconds) return;
        sound.load(music.midiBytes, music).catch((error: unknown) => tell(`There is no sound: ${messageOf(error)}`));
    };

    const show = (ride: Ride, chosen: Picture): void => {
        const {view} = chosen;
        const makings = makingsOf(ride, chosen);
        if (makings.every((making, index) => making === shown?.makings[index])) return;
        const scene = view === 'side' ? core.openScene(ride.track) : null;
        const world = scene ? null : openWorld(core, ride, chosen);
        const durationSeconds = durationOf(view, scene ?? world!);
        const next = {ride, music: musicIn(view, ride, world), makings, classic: isClassic(view)};
        if (shown && !shown.classic) left = [shown, playback.seconds.value];
        const seconds = left && !next.classic ? resumeSeconds(...left, next) : 0;

        box('player').dataset.view = view;
        box('player').classList.toggle('coaster', !showsSled(view));
        if (!showsSled(view)) playback.pause();
        playback.open(durationSeconds, seconds < durationSeconds || ride === left?.[0].ride ? seconds : 0, next.classic);
        stage.show(scene);
        worldStage.show(world, !showsSled(view));
        loadSound(next);
        shown = next;
    };

    const follow = async (): Promise<void> => {
        const ride = studio.ride.value;
        if (!ride) return;
        if (picture.value.view === 'side' || worldStage.loaded) return show(ride, picture.value);
        show(ride, {...picture.value, view: 'side'});
        await worldStage.load();
        return follow();
    };

    const followOrFallBack = (): void => {
        follow().catch((error: unknown) => {
            tell(`Cannot show that view: ${messageOf(error)}.`);
            if (picture.value.view !== 'side') picture.value = {...picture.value, view: 'side'};
        });
    };
    studio.ride.watch(followOrFallBack);
    picture.watch(followOrFallBack);
}
