import type {Sledsong} from '../core';
import type {Picture} from '../model/picture';
import type {Studio} from '../model/studio';
import type {Watched} from '../model/watched';
import type {SongPlayer} from '../sound';
import {Timeline} from '../timeline/timeline';
import {byId} from '../ui/dom';
import {Playback} from './playback';
import {showVerdict} from './verdict';
import {showViews} from './views';

/** Shows and sounds each ride that the studio makes. */
export function showRides(core: Sledsong, studio: Studio, picture: Watched<Picture>, sound: SongPlayer): Playback {
    const playback = new Playback(sound);
    const {figures} = studio.table;
    const timeline = new Timeline(playback, figures);

    // The page is light or dark as its picture is.
    picture.watch(({theme}) => {
        const own = core.themes().find(({name}) => name === theme)?.dark ? 'night' : 'paper';
        if (document.documentElement.dataset.theme === own) return;
        document.documentElement.dataset.theme = own;
        timeline.recolour(core.pitchColours(own));
    });

    showViews(core, studio, picture, playback, sound);
    studio.ride.watch(ride => {
        if (!ride) return;
        timeline.show(ride);
        showVerdict(ride.report, figures, to => playback.seek(to));
        byId('deck', HTMLFieldSetElement).disabled = false;
        document.title = ride.report.label ? `${ride.report.label} · Sledsong` : 'Sledsong';
    });
    return playback;
}
