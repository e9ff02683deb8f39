import {framesPerSecond, type Sledsong} from '../core';
import {exportAudio} from '../export';
import {messageOf} from '../model/faults';
import {lineOf, moveNames} from '../model/directing';
import {isFinished, sourceOf, stemOf} from '../model/project';
import {musicOf, type Ride} from '../model/ride';
import type {Studio} from '../model/studio';
import {bytesOf} from '../model/workshop';
import {box, byId, download, icon, make} from '../ui/dom';
import {capitalised} from '../words';

const say = (message: string): void => void (box('save-message').textContent = message);

function downloadButton(label: string, fileName: string, blobOf: () => Blob | Promise<Blob>): HTMLButtonElement {
    const button = make('button', {}, icon('download'), label);
    button.onclick = async () => {
        say('');
        button.ariaBusy = 'true';
        try {
            download(await blobOf(), fileName);
        } catch (error) {
            say(`Cannot save that: ${messageOf(error)}`);
        }
        button.ariaBusy = null;
    };
    return button;
}

/** The directions and the cues, to be edited elsewhere and dropped back, or given to the command line. */
function textButtons(studio: Studio, {project, song}: Ride): HTMLButtonElement[] {
    if (!song || isFinished(project)) return [];
    const {settings, directions, sheet} = project;
    const stem = stemOf(sourceOf(project));
    const cues = (): Promise<Uint8Array<ArrayBuffer>> =>
        studio.workshop.ask('Writing the cues', new AbortController(), calls => calls.cueSheet(song.bytes, {settings, directions, sheet}));
    const lines = directions.map(direction => `${lineOf(direction, moveNames(studio.table))}\n`);
    return [
        downloadButton('Download cue sheet', `${stem}.cues.csv`, async () => new Blob([await cues()], {type: 'text/csv'})),
        ...(lines.length > 0 ? [downloadButton('Download directions', `${stem}.directions.txt`, () => new Blob(lines, {type: 'text/plain'}))] : []),
    ];
}

export async function openSaveDialog(core: Sledsong, studio: Studio, ride: Ride): Promise<void> {
    const {project, report, outline, recording} = ride;
    const source = sourceOf(project);
    const track = ride.fitted && project.track ? await bytesOf(project.track.file) : ride.track;
    const isTrk = new TextDecoder().decode(track.subarray(0, 3)) === 'TRK';
    const music = musicOf(ride);
    const audioName = music && `${core.portableName(stemOf(source))}.wav`;
    const converted = (format: 'json' | 'trk'): Blob => {
        const {bytes, losses} = core.convert(track, format, format === 'trk' ? {audioName} : {});
        say(losses.map(loss => `${capitalised(loss)}.`).join(' '));
        return new Blob([bytes]);
    };

    const json = downloadButton('Download .track.json', `${stemOf(source)}.track.json`, () => (isTrk ? converted('json') : new Blob([track])));
    Object.assign(json, {className: 'primary', autofocus: true});
    box('downloads').replaceChildren(...textButtons(studio, ride), downloadButton('Download .trk', `${stemOf(source)}.trk`, () => converted('trk')), json);
    if (music && audioName) {
        box('downloads').prepend(downloadButton('Download audio', audioName, () => exportAudio(music, report.lastFrame / framesPerSecond)));
    }
    box('save-audio-step').hidden = !music;
    box('save-start-step').hidden = outline.musicStart === undefined;
    box('save-script-step').hidden = !new TextDecoder().decode(track).includes("// Sledsong's camera");
    box('save-start').textContent = ((outline.musicStart ?? 0) - (recording?.offsetSeconds ?? 0)).toFixed(3);
    box('save-start-file').textContent = recording?.name ?? 'your own file of the song';
    say('');
    byId('save', HTMLDialogElement).showModal();
}
