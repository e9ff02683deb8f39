import {Sledsong} from './core';
import {openSaveDialog} from './dialogs/save';
import {VideoDialog} from './dialogs/video';
import {showDirector} from './director/director';
import {openStudio} from './keeping';
import {messageOf} from './model/faults';
import type {Studio} from './model/studio';
import {showAttachments} from './panel/attachments';
import {showParts} from './panel/parts';
import {showPictureControls} from './panel/picture';
import {showSettings} from './panel/settings';
import {showSources} from './panel/source';
import {Playback} from './player/playback';
import {showProgress} from './player/progress';
import {showTransport} from './player/transport';
import {showVerdict} from './player/verdict';
import {showViewSwitch} from './player/view-switch';
import {showViews} from './player/views';
import {SongPlayer} from './sound';
import {Timeline} from './timeline/timeline';
import {button, byId} from './ui/dom';
import {bindKeys, type Shortcut} from './ui/keys';
import {showNotices} from './ui/notices';
import {Watched} from './watched';
import {fetchBytes, isCancellation, siteUrl} from './workers';

/** The page is light or dark as its picture is. */
function followTheme(core: Sledsong, studio: Studio, timeline: Timeline): void {
    const root = document.documentElement;
    const themes = core.themes();
    studio.project.watch(({picture}) => {
        const own = themes.find(({name}) => name === picture.theme)?.dark ? 'night' : 'paper';
        if (root.dataset.theme === own) return;
        root.dataset.theme = own;
        const colours = core.pitchColours(own);
        colours.forEach((colour, pitch) => root.style.setProperty(`--pitch-${pitch}`, colour));
        timeline.recolour(colours);
    });
}

/** Another song's beginning can be played before it has a timeline or a verdict. */
function followFootage(studio: Studio): void {
    const show = (): void => {
        const [ride, preview] = [studio.ride.value, studio.preview.value];
        byId('deck', HTMLFieldSetElement).disabled = !ride && !preview;
        document.body.classList.toggle('early', preview !== null && preview.song !== ride?.song);
    };
    studio.ride.watch(show);
    studio.preview.watch(show);
}

/** They wait for the ride, so that what is saved is what the controls show. */
function showOutputs(core: Sledsong, studio: Studio, playback: Playback): void {
    const videoDialog = new VideoDialog(studio.workshop.module);
    const [save, video] = ['open-save', 'open-video'].map(button);
    const complain = (error: unknown): unknown => isCancellation(error) || studio.status.tell(`Cannot do that: ${messageOf(error)}`);
    const show = (): void => {
        const ride = studio.ride.value;
        save.disabled = video.disabled = !studio.isInStep;
        if (!ride) return;
        const project = studio.project.value;
        save.onclick = () => openSaveDialog(core, studio, ride).catch(complain);
        video.onclick = () => {
            playback.pause();
            studio.status.during({label: 'Setting the scene'}, () => videoDialog.open(ride, project, playback.seconds.value)).catch(complain);
        };
    };
    studio.ride.watch(show);
    studio.project.watch(show);
}

function showHistory(studio: Studio): Shortcut[] {
    const [undo, redo] = ['undo', 'redo'].map(button);
    undo.onclick = () => studio.go('back');
    redo.onclick = () => studio.go('on');
    studio.project.watch(() => {
        undo.disabled = studio.history.past.length === 0;
        redo.disabled = !studio.history.canRedo;
    });
    return [
        {keys: ['Ctrl+z'], does: 'Undo', act: () => studio.go('back')},
        {keys: ['Ctrl+y', 'Ctrl+Shift+z'], does: 'Redo', act: () => studio.go('on')},
    ];
}

async function start(): Promise<void> {
    // A canvas does not wait for a font, and draws with another until it has come.
    const fonts = Promise.allSettled([...document.fonts].map(font => font.load()));
    const module = await WebAssembly.compile(await fetchBytes(siteUrl('sledsong.wasm')));
    const [core, sound] = await Promise.all([Sledsong.load(module), SongPlayer.create(), fonts]);
    const studio = await openStudio(core, module);
    const playback = new Playback(sound);
    const timeline = new Timeline(studio, playback);
    const themes = core.themes();

    followTheme(core, studio, timeline);
    showViews(studio, playback, sound);
    followFootage(studio);
    studio.ride.watch(ride => {
        if (!ride) return;
        showVerdict(ride, studio.table.figures, seconds => playback.seek(seconds));
        document.title = ride.report.label ? `${ride.report.label} · Sledsong` : 'Sledsong';
    });
    const listKeys = (): void => byId('keys', HTMLDialogElement).showModal();
    button('open-keys').onclick = listKeys;
    bindKeys([
        ...showTransport(playback),
        ...showDirector(studio, playback, timeline, themes.map(({name}) => name)),
        ...showHistory(studio),
        ...showViewSwitch(studio),
        ...showPictureControls(studio, themes),
        ...showSettings(studio),
        ...showSources(studio),
        {keys: ['?'], does: 'These keys', act: listKeys},
    ]);
    showParts(core, studio);
    showAttachments(studio);
    showProgress(studio);
    showNotices(studio.status.notices);
    showOutputs(core, studio, playback);
}

start().then(
    // It fetches the whole site, and so waits until the page has what it needs. Without one the page works as well, online.
    () => void (import.meta.env.PROD && navigator.serviceWorker?.register('sw.js').catch(() => null)),
    (error: unknown) => {
        byId('working', HTMLElement).hidden = true;
        showNotices(new Watched<readonly string[]>([`Sledsong cannot start: ${messageOf(error)}`]));
    },
);
