import type {Watched} from '../watched';
import {box, icon, make} from './dom';

export function showNotices(notices: Watched<readonly string[]>): void {
    notices.watch(texts => {
        const onclick = (): void => void (notices.value = []);
        const lines = make('div', {}, ...texts.map(text => make('p', {}, text)));
        const dismiss = make('button', {className: 'round quiet', ariaLabel: 'Dismiss', onclick}, icon('cross'));
        const notice = make('div', {className: 'notice', role: 'alert'}, icon('warning'), lines, dismiss);
        box('notices').replaceChildren(...(texts.length > 0 ? [notice] : []));
    });
}
