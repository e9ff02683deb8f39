import {type Ride, stemOf} from '../model/ride';
import {box, byId, download, icon, make} from '../ui/dom';

function downloadButton(label: string, fileName: string, blobOf: () => Blob): HTMLButtonElement {
    const onclick = (): void => download(blobOf(), fileName);
    return make('button', {className: 'primary', autofocus: true, onclick}, icon('download'), label);
}

export function openSaveDialog({source, track, outline: {musicStart}}: Ride): void {
    box('save-start-step').hidden = musicStart === undefined;
    box('save-start').textContent = musicStart?.toFixed(3) ?? '';
    const json = (): Blob => new Blob([track], {type: 'application/json'});
    box('downloads').replaceChildren(downloadButton('Download .track.json', `${stemOf(source)}.track.json`, json));
    byId('save', HTMLDialogElement).showModal();
}
