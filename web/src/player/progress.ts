import {lacksFile, sourceOf} from '../model/project';
import type {Studio} from '../model/studio';
import {box, button, byId} from '../ui/dom';

/** What the stage shows in place of a ride, or over it: work under way, or the file that a link needs. */
export function showProgress(studio: Studio): void {
    const {tasks} = studio.status;
    const bar = byId('working-share', HTMLProgressElement);
    button('cancel').onclick = () => tasks.value.forEach(task => task.cancel?.());
    button('plan').onclick = () => studio.follow();
    const show = (): void => {
        const project = studio.project.value;
        const task = tasks.value.find(({cancel}) => cancel) ?? tasks.value.at(-1);
        const empty = !task && !studio.ride.value;
        box('cancelled').hidden = !empty || lacksFile(project);
        box('wanted').hidden = Boolean(task) || !lacksFile(project);
        box('wanted-name').textContent = sourceOf(project).name;
        box('working').hidden = !task;
        box('working').classList.toggle('alone', !studio.ride.value && !studio.preview.value);
        box('working-label').textContent = task?.label ?? '';
        button('cancel').hidden = !task?.cancel;
        if (task?.share === undefined) bar.removeAttribute('value');
        else bar.value = task.share;
    };
    tasks.watch(show);
    studio.ride.watch(show);
    studio.preview.watch(show);
    studio.project.watch(show);
}
