import {bundledSongs} from '../model/songs';
import type {Studio} from '../model/studio';
import {box, button, byId, make} from '../ui/dom';
import type {Shortcut} from '../ui/keys';

function takeDrops(open: (file: File) => void): void {
    const sheet = box('drop');
    const hasFiles = ({dataTransfer}: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
    addEventListener('dragenter', event => (sheet.hidden = !hasFiles(event)));
    sheet.addEventListener('dragleave', () => (sheet.hidden = true));
    addEventListener('dragover', event => {
        if (hasFiles(event)) event.preventDefault();
    });
    addEventListener('drop', event => {
        sheet.hidden = true;
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        open(file);
    });
}

/** Gives the function that opens it. */
function chooserFor(id: string, open: (file: File) => void): () => void {
    const chooser = byId(id, HTMLInputElement);
    chooser.onchange = () => {
        const file = chooser.files?.[0];
        if (file) open(file);
        chooser.value = ''; // So that the same file can be chosen again.
    };
    return () => chooser.click();
}

/** Sets up the ways to a song or a track: the menu, the file chooser and dropping. Gives their keys. */
export function showSources(studio: Studio): Shortcut[] {
    const menu = byId('song', HTMLSelectElement);
    const own = make('option', {value: '', disabled: true});
    menu.append(own, ...[...bundledSongs].map(([value, title]) => make('option', {value}, title)));
    menu.onchange = () => studio.pickSong(menu.value);
    studio.draft.watch(({source}) => {
        own.hidden = source.kind === 'song';
        own.textContent = own.hidden ? '' : source.name;
        menu.value = own.hidden ? source.name : '';
    });

    button('play-instead').onclick = chooserFor('recording-file', file => studio.playInstead(file));
    studio.draft.watch(({song}) => (box('sound-name').textContent = song?.recording?.name ?? ''));

    const choose = chooserFor('file', file => studio.openFile(file));
    button('open-file').onclick = button('open-wanted').onclick = choose;
    takeDrops(file => studio.openFile(file));
    return [{keys: ['o'], does: 'Open a file', act: choose}];
}
