import {type ClassicKind, mostClassicTurns} from '../core';
import type {Picture} from '../model/picture';
import {isClassic, type ViewName, viewNames} from '../model/view';
import type {Watched} from '../model/watched';
import {type Control, segments} from '../ui/controls';
import {box, make} from '../ui/dom';
import type {Shortcut} from '../ui/keys';

function turns(label: string, choose: (turns: number) => void): Control<number> {
    const options = Array.from({length: mostClassicTurns}, (_, index) => make('option', {}, `${index + 1}`));
    const select = make('select', {ariaLabel: label, onchange: () => choose(Number(select.value))}, ...options);
    return {
        element: make('label', {className: 'field'}, label, select),
        show: value => (select.value = `${value}`),
    };
}

/** Sets up the choice of view, and gives its key. */
export function showViewSwitch(picture: Watched<Picture>): Shortcut[] {
    const change = (changes: Partial<Picture>): void => void (picture.value = {...picture.value, ...changes});
    let lastClassic: ClassicKind = 'loop';

    const views = segments<ViewName | 'classic'>(
        'View',
        [['side', 'Side'], ['first-person', 'Rider’s eyes'], ['chase', 'Chase'], ['coaster', 'Coaster'], ['classic', 'Classic']],
        view => change({view: view === 'classic' ? lastClassic : view}),
    );
    const kindNames = [['loop', 'Loop'], ['torus', 'Torus'], ['mobius', 'Möbius']] as const;
    const kinds = segments<ViewName>('Track', kindNames, view => change({view}));
    const [p, q] = (['p', 'q'] as const).map(name => turns(name, value => change({[name]: value})));
    box('views').append(views.element, kinds.element, p.element, q.element);

    picture.watch(value => {
        const {view} = value;
        if (isClassic(view)) lastClassic = view;
        views.show(isClassic(view) ? 'classic' : view);
        kinds.show(view);
        p.show(value.p);
        q.show(value.q);
        kinds.element.hidden = !isClassic(view);
        p.element.hidden = q.element.hidden = !isClassic(view) || view === 'mobius';
    });

    const next = (): ViewName => viewNames[(viewNames.indexOf(picture.value.view) + 1) % viewNames.length];
    return [{keys: ['v'], does: 'Next view', act: () => change({view: next()})}];
}
