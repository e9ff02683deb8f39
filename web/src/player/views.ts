import {Film, hasDepth, makingsOf, reducedMotion} from '../film/film';
import {messageOf} from '../model/faults';
import {isClassic, type Picture, showsSled} from '../model/picture';
import {alike} from '../model/project';
import type {Footage} from '../model/ride';
import type {Studio} from '../model/studio';
import type {PlacedSong, SongPlayer} from '../sound';
import {box} from '../ui/dom';
import {isCancellation} from '../workers';
import type {Playback} from './playback';
import {Stage} from './stage';
import {WorldStage} from './world-stage';

/** A ride in one view's time. */
interface Showing {
    ride: Footage;
    film: Film;
    music: PlacedSong | undefined;
}

/** A film that is up, or on its way. */
interface Order {
    makings: unknown[];
    film: Promise<Film>;
    ending: AbortController;
}

/** Another view of a ride, or another ride to the same song, goes on from the same place in the music. */
function resumeSeconds(before: Showing, seconds: number, {ride, music, film}: Showing): number {
    const related = ride.track === before.ride.track || (ride.song && ride.song === before.ride.song);
    if (!related || seconds === 0) return 0;
    const there = seconds - (before.music?.musicStartSeconds ?? 0) + (music?.musicStartSeconds ?? 0);
    return there < film.durationSeconds || ride.track === before.ride.track ? there : 0;
}

function soundsAlike(a?: PlacedSong, b?: PlacedSong): boolean {
    const timesOf = (music?: PlacedSong): unknown => [music?.musicStartSeconds, music?.fromSeconds, music?.toSeconds];
    return a?.midiBytes === b?.midiBytes && a?.recording === b?.recording && alike(timesOf(a), timesOf(b));
}

/** Puts the chosen view of each ride on the stage, with its sound, on the one clock. */
export function showViews(studio: Studio, playback: Playback, sound: SongPlayer): void {
    const {status} = studio;
    const stage = new Stage(playback, studio);
    const worldStage = new WorldStage(playback, studio);
    let ordered: Order | null = null;
    let shown: (Showing & {order: Order}) | null = null;
    /** Where the song was left. It waits there while a classic track is ridden. */
    let left: [Showing, number] | null = null;

    const loadSound = (music?: PlacedSong): void => {
        if (!music) return sound.unload();
        const loading = (): Promise<void> => sound.load(music.midiBytes, music);
        (sound.hasInstruments || music.recording ? loading() : status.during({label: 'Loading the instruments'}, loading))
            .catch((error: unknown) => status.tell(`There is no sound: ${messageOf(error)}`));
    };

    const show = (ride: Footage, film: Film, order: Order): void => {
        const {view} = film;
        const next = {ride, film, order, music: film.musicOf(ride)};
        if (!soundsAlike(next.music, shown?.music)) loadSound(next.music);
        if (film !== shown?.film) {
            const before = shown;
            if (before && !isClassic(before.film.view)) left = [before, playback.seconds.value];
            before?.order.ending.abort();
            shown = next;
            box('player').dataset.view = view;
            box('player').classList.toggle('deep', film.isDeep);
            box('player').classList.toggle('coaster', !showsSled(view));
            if (!showsSled(view)) playback.pause();
            playback.open(film.durationSeconds, left && !isClassic(view) ? resumeSeconds(...left, next) : 0, isClassic(view));
            stage.show(film.isDeep ? null : film);
            worldStage.show(film.isDeep ? film : null, !showsSled(view));
        }
        shown = next;
    };

    const place = (ride: Footage, picture: Picture): Order => {
        const makings = makingsOf(ride, picture);
        const known = [ordered, shown?.order].find(order => order?.makings.length === makings.length && order.makings.every((making, index) => making === makings[index]));
        if (ordered !== known && ordered !== shown?.order) ordered?.ending.abort();
        if (known) return known;
        const ending = new AbortController();
        const wantsDepth = hasDepth(ride, picture);
        const doWithout = (error: unknown): boolean => {
            if (picture.view !== 'side') throw error;
            status.tell(`The directions that ask for 3D are not shown: ${messageOf(error)}.`);
            return false;
        };
        const film = status.during({label: wantsDepth ? 'Loading the 3D world' : 'Setting the scene'}, async () => {
            const isDeep = wantsDepth && (await worldStage.load().then(() => true, doWithout));
            return Film.open(studio.workshop.module, ride, picture, isDeep ? {reducedMotion: reducedMotion.matches} : null, ending.signal);
        });
        return {makings, film, ending};
    };

    /** A preview is not worth building a 3D world for. */
    const footage = (): Footage | null => {
        const preview = studio.preview.value;
        return preview && !hasDepth(preview, studio.project.value.picture) ? preview : studio.ride.value;
    };

    const clear = (): void => {
        for (const order of [ordered, shown?.order]) order?.ending.abort();
        ordered = shown = left = null;
        playback.pause();
        playback.open(0, 0);
        stage.clear();
        sound.unload();
    };

    const follow = (): void => {
        const ride = footage();
        if (!ride) return void (ordered && clear());
        const {picture} = studio.project.value;
        const order = (ordered = place(ride, picture));
        order.film.then(
            film => order === ordered && ride === footage() && show(ride, film, order),
            (error: unknown) => {
                order.ending.abort();
                if (order !== ordered || isCancellation(error)) return;
                ordered = null;
                if (picture.view !== 'side') studio.changeView({view: 'side'});
                status.tell(`Cannot show that view: ${messageOf(error)}.`);
            },
        );
    };
    studio.ride.watch(follow);
    studio.preview.watch(follow);
    studio.project.watch(follow);
    playback.seconds.watch(seconds => {
        if (shown?.music) studio.watched = {song: shown.ride.song, seconds: seconds - shown.music.musicStartSeconds};
    });

    const noDevice = 'There is no sound: the browser cannot start an audio device. The ride plays in silence.';
    sound.deaf.watch(deaf => (deaf ? status.tell(noDevice) : status.withdraw(noDevice)));
}
