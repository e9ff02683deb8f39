import type {Sledsong} from '../core';
import {messageOf} from '../model/faults';
import type {Picture} from '../model/picture';
import {musicOf, type Ride} from '../model/ride';
import type {Studio} from '../model/studio';
import type {Watched} from '../model/watched';
import type {SongPlayer} from '../sound';
import {Timeline} from '../timeline/timeline';
import {byId} from '../ui/dom';
import {Playback} from './playback';
import {Stage} from './stage';
import {showVerdict} from './verdict';

/** Another ride to the same song goes on from the same place in the music. */
function resumeSeconds(before: Ride | null, ride: Ride, seconds: number): number {
    if (!ride.song || ride.song !== before?.song || seconds === 0) return 0;
    return seconds - (before.outline.musicStart ?? 0) + (ride.outline.musicStart ?? 0);
}

/** Shows and sounds each ride that the studio makes. */
export function showRides(core: Sledsong, studio: Studio, picture: Watched<Picture>, sound: SongPlayer): Playback {
    const playback = new Playback(sound);
    const stage = new Stage(playback, picture);
    const timeline = new Timeline(playback);

    picture.watch(({theme}) => {
        if (document.documentElement.dataset.theme === theme) return;
        document.documentElement.dataset.theme = theme;
        timeline.recolour(core.pitchColours(theme));
    });

    const loadSound = (ride: Ride): void => {
        const music = musicOf(ride);
        if (!music) return sound.unload();
        sound.load(music.midiBytes, music).catch((error: unknown) => {
            studio.notices.value = [`There is no sound: ${messageOf(error)}`];
        });
    };

    let before: Ride | null = null;
    studio.ride.watch(ride => {
        if (!ride) return;
        const scene = core.openScene(ride.track);
        const seconds = resumeSeconds(before, ride, playback.seconds.value);
        stage.show(scene);
        playback.open(scene.durationSeconds, seconds < scene.durationSeconds ? seconds : 0);
        timeline.show(ride);
        showVerdict(ride.report, to => playback.seek(to));
        loadSound(ride);
        byId('deck', HTMLFieldSetElement).disabled = false;
        document.title = ride.report.label ? `${ride.report.label} · Sledsong` : 'Sledsong';
        before = ride;
    });
    return playback;
}
