import {type ClassicKind, mostClassicTurns, type Viewpoint} from '../core';
import {isClassic, type ViewName, viewNames} from '../model/picture';
import type {Studio} from '../model/studio';
import {menu, segments} from '../ui/controls';
import {box} from '../ui/dom';
import type {Shortcut} from '../ui/keys';

const turns = Array.from({length: mostClassicTurns}, (_, index) => [`${index + 1}`, `${index + 1}`] as const);

const cameras = [['side', 'Side'], ['first-person', 'Rider’s eyes'], ['chase', 'Chase'], ['trackside', 'Trackside'], ['director', 'Director']] as const;

/** Sets up the choice of view, and gives its key. */
export function showViewSwitch(studio: Studio): Shortcut[] {
    let lastClassic: ClassicKind = 'loop';

    const views = segments<ViewName | 'classic'>(
        'View',
        [...cameras, ['coaster', 'Coaster'], ['classic', 'Classic']],
        view => studio.changeView({view: view === 'classic' ? lastClassic : view}),
    );
    const kindNames = [['loop', 'Loop'], ['torus', 'Torus'], ['mobius', 'Möbius']] as const;
    const kinds = segments<ViewName>('Track', kindNames, view => studio.changeView({view}));
    const [p, q] = (['p', 'q'] as const).map(name => menu(name, turns, value => studio.changeView({[name]: Number(value)})));
    const camera = menu('Camera', cameras, value => studio.changeView({camera: value as Viewpoint}));
    box('views').append(views.element, camera.element, kinds.element, p.element, q.element);

    studio.project.watch(({picture: value}) => {
        const {view} = value;
        if (isClassic(view)) lastClassic = view;
        views.show(isClassic(view) ? 'classic' : view);
        camera.show(value.camera);
        camera.element.hidden = view !== 'coaster';
        kinds.show(view);
        p.show(`${value.p}`);
        q.show(`${value.q}`);
        kinds.element.hidden = !isClassic(view);
        p.element.hidden = q.element.hidden = !isClassic(view) || view === 'mobius';
    });

    const next = (): ViewName => {
        const {picture, song} = studio.project.value;
        const offered = viewNames.filter(view => view !== 'coaster' || song);
        return offered[(offered.indexOf(picture.view) + 1) % offered.length];
    };
    return [{keys: ['v'], does: 'Next view', act: () => studio.changeView({view: next()})}];
}
