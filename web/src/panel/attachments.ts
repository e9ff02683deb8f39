import type {Project} from '../model/project';
import type {Studio} from '../model/studio';
import {box, removable} from '../ui/dom';

/** What each file that the project follows is doing, and the project without it. */
function attachmentsOf({sheet, lyrics, recording, track, picture}: Project): [string | undefined, Partial<Project>][] {
    const {ownTheme, face, backdrop} = picture;
    return [
        [sheet && `Following ${sheet.name}, in place of the planner’s choice of notes`, {sheet: undefined}],
        [recording && `Playing ${recording.name}, in place of the notes`, {recording: undefined}],
        [track?.brief && `Keeping the ride of ${track.file.name} up to your first change`, {track: undefined}],
        [lyrics && `Lyrics: ${lyrics.name}`, {lyrics: undefined}],
        [ownTheme && `Theme: ${ownTheme.name}`, {picture: {...picture, ownTheme: undefined}}],
        [face && `Face: ${face.name}`, {picture: {...picture, face: undefined}}],
        [backdrop && `Background: ${backdrop.name}`, {picture: {...picture, backdrop: undefined}}],
    ];
}

export function showAttachments(studio: Studio): void {
    studio.project.watch(project => {
        const items = attachmentsOf(project).flatMap(([text, without]) => (text ? [removable(text, () => studio.change(without))] : []));
        box('attachments').replaceChildren(...items);
    });
}
