import {framesPerSecond, type Sledsong} from '../core';
import {exportAudio} from '../export';
import {messageOf} from '../model/faults';
import {musicOf, type Ride, stemOf} from '../model/ride';
import {box, byId, download, icon, make} from '../ui/dom';
import {capitalised} from '../ui/words';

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

export function openSaveDialog(core: Sledsong, ride: Ride): void {
    const {source, report, outline} = ride;
    const track = ride.fitted?.file ?? ride.track;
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
    box('downloads').replaceChildren(downloadButton('Download .trk', `${stemOf(source)}.trk`, () => converted('trk')), json);
    if (music && audioName) {
        box('downloads').prepend(downloadButton('Download audio', audioName, () => exportAudio(music, report.lastFrame / framesPerSecond)));
    }
    box('save-audio-step').hidden = !music;
    box('save-start-step').hidden = outline.musicStart === undefined;
    box('save-script-step').hidden = !new TextDecoder().decode(track).includes("// Sledsong's camera");
    box('save-start').textContent = outline.musicStart?.toFixed(3) ?? '';
    say('');
    byId('save', HTMLDialogElement).showModal();
}
