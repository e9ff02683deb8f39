import type {Studio} from '../model/studio';
import {box, button, byId} from '../ui/dom';

/** What the stage shows in place of a ride, or over it: work under way, or the file that a link needs. */
export function showProgress(studio: Studio): void {
    const bar = byId('working-share', HTMLProgressElement);
    button('cancel').onclick = () => studio.cancel();
    button('plan').onclick = () => studio.change({});
    studio.work.watch(work => {
        const {source, song} = studio.draft.value;
        const empty = !work && !studio.ride.value;
        box('cancelled').hidden = !(empty && song);
        box('wanted').hidden = !(empty && !song && source.kind === 'file');
        box('wanted-name').textContent = source.name;
        box('working').hidden = !work;
        box('working').classList.toggle('alone', !studio.ride.value);
        box('working-label').textContent = work?.label ?? '';
        if (work?.share === undefined) bar.removeAttribute('value');
        else bar.value = work.share;
    });
}
