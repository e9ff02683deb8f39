import {Sledsong} from './core';
import {openSaveDialog} from './dialogs/save';
import {VideoDialog} from './dialogs/video';
import {Editor} from './editor/editor';
import {readAddress, writeAddress} from './model/address';
import {messageOf} from './model/faults';
import {defaultPicture, type Picture} from './model/picture';
import {Studio} from './model/studio';
import {Watched} from './model/watched';
import {showParts} from './panel/parts';
import {showPictureControls} from './panel/picture';
import {showSettings} from './panel/settings';
import {showSources} from './panel/source';
import type {Playback} from './player/playback';
import {showRides} from './player/player';
import {showProgress} from './player/progress';
import {showTransport} from './player/transport';
import {SongPlayer} from './sound';
import {fetchBytes, siteUrl} from './sound/workers';
import {showViewSwitch} from './three/switch';
import {button, byId} from './ui/dom';
import {bindKeys} from './ui/keys';
import {showNotices} from './ui/notices';

/** The address always gives the ride that is shown. */
function keepAddress(studio: Studio, picture: Watched<Picture>, usual: Picture): void {
    const write = (): void => {
        const ride = studio.ride.value;
        if (!ride) return;
        const settings = ride.settings ?? studio.table.presets[0].values;
        const query = writeAddress({source: ride.source, settings, picture: picture.value}, studio.table, usual);
        if (query !== location.search) history.replaceState(null, '', query);
    };
    studio.ride.watch(write);
    // Browsers limit how often the address may change, and a dragged slider would pass that.
    let timer = 0;
    picture.watch(() => {
        clearTimeout(timer);
        timer = window.setTimeout(write, 200);
    });
}

function showOutputs(core: Sledsong, studio: Studio, picture: Watched<Picture>, playback: Playback): void {
    const videoDialog = new VideoDialog(core);
    const [save, video] = ['open-save', 'open-video'].map(button);
    studio.ride.watch(ride => {
        save.disabled = video.disabled = !ride;
        if (!ride) return;
        save.onclick = () => openSaveDialog(core, ride);
        video.onclick = () => {
            playback.pause();
            videoDialog.open(ride, picture.value, playback.seconds.value).catch((error: unknown) => {
                studio.notices.value = [`Cannot film that view: ${messageOf(error)}`];
            });
        };
    });
}

async function start(): Promise<void> {
    // A canvas does not wait for a font, and draws with another until it has come.
    const fonts = Promise.allSettled([...document.fonts].map(font => font.load()));
    const module = await WebAssembly.compile(await fetchBytes(siteUrl('sledsong.wasm')));
    const [core, sound] = await Promise.all([Sledsong.load(module), SongPlayer.create(), fonts]);
    const usual = defaultPicture(core.themes()[0].name);
    const address = readAddress(location.search, core, usual);
    const picture = new Watched(address.picture);
    const studio = new Studio(core, module, address.source, address.settings);

    const playback = showRides(core, studio, picture, sound);
    const listKeys = (): void => byId('keys', HTMLDialogElement).showModal();
    button('open-keys').onclick = listKeys;
    bindKeys([
        ...showTransport(playback),
        ...showViewSwitch(picture),
        ...showPictureControls(picture, core.themes()),
        ...showSources(studio),
        {keys: ['n'], does: 'New take', act: () => studio.newTake()},
        {keys: ['?'], does: 'These keys', act: listKeys},
    ]);
    showSettings(studio);
    showParts(studio);
    new Editor(core, studio, playback);
    showProgress(studio);
    showNotices(studio.notices);
    showOutputs(core, studio, picture, playback);
    keepAddress(studio, picture, usual);
    studio.start(address.faults.map(fault => `In the link, ${fault}. The default is used.`));
}

start().catch((error: unknown) => {
    showNotices(new Watched<readonly string[]>([`Sledsong cannot start: ${messageOf(error)}`]));
});
