import type {Opening} from '../model/opening';
import {sourceOf} from '../model/project';
import {bundledSongs} from '../model/songs';
import type {Studio} from '../model/studio';
import {box, button, byId, make} from '../ui/dom';
import type {Shortcut} from '../ui/keys';

function takeDrops(open: (files: File[]) => void): void {
    const sheet = box('drop');
    const hasFiles = ({dataTransfer}: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
    addEventListener('dragenter', event => (sheet.hidden = !hasFiles(event)));
    sheet.addEventListener('dragleave', () => (sheet.hidden = true));
    addEventListener('dragover', event => {
        if (hasFiles(event)) event.preventDefault();
    });
    addEventListener('drop', event => {
        sheet.hidden = true;
        const files = [...(event.dataTransfer?.files ?? [])];
        if (files.length === 0) return;
        event.preventDefault();
        open(files);
    });
}

/** Sets up the ways to a song or a track: the menu, the file choosers and dropping. Gives their keys. */
export function showSources(studio: Studio): Shortcut[] {
    const menu = byId('song', HTMLSelectElement);
    const own = make('option', {value: '', disabled: true});
    menu.append(own, ...[...bundledSongs].map(([value, title]) => make('option', {value}, title)));
    menu.onchange = () => void studio.open(opening => opening.takeSong({kind: 'song', name: menu.value}));
    studio.project.watch(project => {
        const source = sourceOf(project);
        own.hidden = source.kind === 'song';
        own.textContent = own.hidden ? '' : source.name;
        menu.value = own.hidden ? source.name : '';
    });

    /** Gives the function that opens it. */
    const chooserFor = (id: string, take: (opening: Opening, files: File[]) => Promise<void>): (() => void) => {
        const chooser = byId(id, HTMLInputElement);
        chooser.onchange = () => {
            const files = [...(chooser.files ?? [])];
            if (files.length > 0) void studio.open(opening => take(opening, files));
            chooser.value = ''; // So that the same file can be chosen again.
        };
        return () => chooser.click();
    };
    const choose = chooserFor('file', (opening, files) => opening.takeFiles(files));
    for (const id of ['open-file', 'open-wanted', 'open-lyrics', 'open-theme']) button(id).onclick = choose;
    button('play-instead').onclick = chooserFor('recording-file', (opening, [file]) => opening.takeRecording(file));
    button('open-face').onclick = chooserFor('face-file', (opening, [file]) => opening.takeImage('face', file));
    button('open-backdrop').onclick = chooserFor('backdrop-file', (opening, [file]) => opening.takeImage('backdrop', file));
    takeDrops(files => void studio.open(opening => opening.takeFiles(files)));
    return [{keys: ['o'], does: 'Open a file', act: choose}];
}
