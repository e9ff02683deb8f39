import type {Direction} from '../core';
import {directionFor, isGiven, liesWithin, moveNames, type Stretch, touches, withDirection} from '../model/directing';
import {keyOf} from '../model/project';
import type {Studio} from '../model/studio';
import type {Playback} from '../player/playback';
import type {Timeline} from '../timeline/timeline';
import {box, button, byId, make, removable} from '../ui/dom';
import type {Shortcut} from '../ui/keys';
import {capitalised, clockTime, directionName} from '../words';
import {showFigures} from './figures';
import {NoteRow} from './notes';

const drawers = ['notes', 'figures', 'text-form'];
const moods = ['calm', 'wild'];

/** Sets up the tools for the stretch that is selected, and gives their keys. */
export function showDirector(studio: Studio, playback: Playback, {selection, phrases}: Timeline, themes: string[]): Shortcut[] {
    const musicStart = (): number => studio.ride.value?.outline.musicStart ?? 0;
    const playheadSeconds = (): number => playback.seconds.value - musicStart();
    const holdsPlayhead = ({from, to}: Stretch): boolean => playheadSeconds() >= from && playheadSeconds() <= to;
    const stretch = (): Stretch => selection.value ?? {from: 0, to: 0};
    /** For what happens at one time. */
    const moment = (): {from: number} => ({from: holdsPlayhead(stretch()) ? playheadSeconds() : stretch().from});

    /** Asked for again, it is taken back. */
    const toggle = (direction: Direction, replaces?: (other: Direction) => boolean): void => {
        const {directions} = studio.project.value;
        const without = directions.filter(other => keyOf(other) !== keyOf(direction));
        studio.change({directions: isGiven(directions, direction) ? without : withDirection(directions, direction, replaces)});
    };
    const within = (words: readonly string[]) => (other: Direction): boolean => words.includes(other.word) && liesWithin(other, stretch());

    /** The stretch has one such at most, and with no value none. */
    const setValue = (word: string, value: string): void => {
        const others = studio.project.value.directions.filter(other => !within([word])(other));
        studio.change({directions: value ? withDirection(others, directionFor(stretch(), word, value)) : others});
    };

    const openDrawer = (wanted: string): void => {
        const id = box(wanted).hidden ? wanted : 'notes';
        for (const drawer of drawers) box(drawer).hidden = drawer !== id;
        button('pick-figure').ariaExpanded = String(id === 'figures');
        button('add-text').ariaExpanded = String(id === 'text-form');
        if (id !== 'notes') box(id).querySelector<HTMLElement>('button, input')?.focus({preventScroll: true});
    };

    for (const mood of moods) button(mood).onclick = () => toggle(directionFor(stretch(), mood), within(moods));
    button('climax').onclick = () => toggle(directionFor(moment(), 'climax'), ({word}) => word === 'climax');
    button('another-take').onclick = () => studio.change({directions: withDirection(studio.project.value.directions, directionFor(stretch(), 'new-take'))});
    button('pick-figure').onclick = () => openDrawer('figures');
    showFigures(studio.table, name => {
        const {figures} = studio.table;
        const direction = directionFor(figures.includes(name) ? stretch() : moment(), name);
        // A second pick at one place is a change of mind. A set piece can lie over a figure.
        const isRival = ({word, from}: Direction): boolean => moveNames(studio.table).includes(word) && !figures.includes(word) && Math.abs(from - direction.from) < 1;
        toggle(direction, other => isRival(other) || (figures.includes(name) && within(figures)(other)));
        openDrawer('notes');
        button('pick-figure').focus({preventScroll: true});
    });
    const text = byId('text', HTMLInputElement);
    button('add-text').onclick = () => {
        text.value = studio.project.value.directions.find(within(['text']))?.value ?? '';
        openDrawer('text-form');
    };
    box('text-form').onsubmit = event => {
        event.preventDefault();
        setValue('text', text.value.trim());
        openDrawer('notes');
        button('add-text').focus({preventScroll: true});
    };
    const theme = byId('stretch-theme', HTMLSelectElement);
    theme.append(...themes.map(value => make('option', {value}, capitalised(value))));
    theme.onchange = () => setValue('theme', theme.value);
    button('last-phrase').onclick = () => phrases.step(-1);
    button('next-phrase').onclick = () => phrases.step(1);
    new NoteRow(studio, playback);

    const show = (): void => {
        const {directions} = studio.project.value;
        const clock = (seconds: number): string => clockTime(seconds + musicStart(), 1);
        box('director').hidden = !selection.value;
        button('direct').ariaExpanded = String(Boolean(selection.value));
        button('direct').hidden = !studio.mayDirect;
        box('stretch').textContent = `${clock(stretch().from)}–${clock(stretch().to)}`;
        for (const mood of moods) button(mood).ariaPressed = String(isGiven(directions, directionFor(stretch(), mood)));
        theme.value = directions.find(within(['theme']))?.value ?? '';
        box('directions').replaceChildren(...directions.filter(direction => touches(direction, stretch())).map(direction => {
            const name = `${capitalised(directionName(direction))} ${direction.from + musicStart() < 0 ? 'before the clip' : `at ${clock(direction.from)}`}`;
            return removable(name, () => studio.change({directions: directions.filter(other => other !== direction)}));
        }));
    };
    studio.project.watch(show);
    studio.ride.watch(show);
    selection.watch(chosen => {
        show();
        // What is directed should be in sight.
        if (chosen && !holdsPlayhead(chosen)) playback.seek(chosen.from + musicStart() + 1e-6);
    });

    const openOrClose = (): void => void (selection.value ? (selection.value = null) : studio.mayDirect && phrases.selectAt(playheadSeconds()));
    button('direct').onclick = openOrClose;
    return [
        {keys: ['e'], does: 'Direct this phrase', act: openOrClose},
        {keys: ['['], does: 'Select from here', act: () => studio.mayDirect && phrases.moveEnd('from', playheadSeconds())},
        {keys: [']'], does: 'Select up to here', act: () => studio.mayDirect && phrases.moveEnd('to', playheadSeconds())},
    ];
}
