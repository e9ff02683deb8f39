// Labelled controls. Each reports what the user chose, and shows only what it is told to.

import {icon, make} from './dom';
import {followDrags} from './drag';

export interface Control<Value> {
    element: HTMLElement;
    show(value: Value): void;
}

let idCount = 0;
const newId = (): string => `control-${++idCount}`;

function labelled(label: string, input: HTMLElement): HTMLLabelElement {
    input.id = newId();
    return make('label', {htmlFor: input.id}, label);
}

export interface Scale {
    least: number;
    most: number;
    step: number;
    /** Whether to report while it is dragged, and not only when it is let go. */
    live?: boolean;
    text?: (value: number) => string;
}

export function slider(label: string, scale: Scale, choose: (value: number) => void): Control<number> {
    const {least, most, step, live = false, text = String} = scale;
    const input = make('input', {type: 'range', min: `${least}`, max: `${most}`, step: `${step}`});
    const readout = make('span', {className: 'readout', ariaHidden: 'true'});
    const mark = (value: number): void => {
        readout.textContent = input.ariaValueText = text(value);
        input.style.setProperty('--share', `${Math.max(value - least, 0) / (most - least)}`);
    };
    let shown = least;
    let held = false;
    const show = (value: number): void => {
        shown = value;
        // A plan that ends in the middle of a drag must not snatch the thumb.
        if (!held) mark((input.valueAsNumber = value));
    };
    input.oninput = () => choose(input.valueAsNumber);
    // The input itself would jump to a finger that only meant to scroll, so it takes only keys.
    const groove = make('div', {className: 'groove'}, input);
    const thumbRadiusPx = 8;
    followDrags(groove, groove, ({share, phase}) => {
        held = phase === 'move';
        if (phase === 'cancel') return show(shown);
        input.valueAsNumber = least + share * (most - least);
        mark(input.valueAsNumber);
        if (live || !held) choose(input.valueAsNumber);
    }, thumbRadiusPx);
    return {element: make('div', {className: 'field slider'}, labelled(label, input), readout, groove), show};
}

export function menu(label: string, options: readonly (readonly [string, string])[], choose: (value: string) => void): Control<string> {
    const select = make('select', {onchange: () => choose(select.value)}, ...options.map(([value, text]) => make('option', {value}, text)));
    return {element: make('div', {className: 'field'}, labelled(label, select), select), show: value => (select.value = value)};
}

/** As six digits, or undefined for the theme's own. */
export function colourWell(label: string, choose: (colour?: string) => void): Control<string | undefined> {
    const input = make('input', {type: 'color', oninput: () => choose(input.value.slice(1))});
    const reset = make('button', {className: 'round quiet', ariaLabel: `The theme's ${label.toLowerCase()}`, onclick: () => choose()}, icon('cross'));
    return {
        element: make('div', {className: 'field'}, labelled(label, input), reset, input),
        show(colour) {
            input.value = `#${colour ?? '888888'}`;
            input.classList.toggle('unset', !colour);
            reset.hidden = !colour;
        },
    };
}

export function segments<Value>(
    label: string,
    options: readonly (readonly [Value, string])[],
    choose: (value: Value) => void,
): Control<Value> {
    const name = newId();
    const inputs = options.map(([value]) => make('input', {type: 'radio', name, onchange: () => choose(value)}));
    const row = make('div', {className: 'segments'}, ...options.map(([, text], i) => make('label', {}, inputs[i], text)));
    return {
        element: make('div', {className: 'field', role: 'radiogroup', ariaLabel: label}, make('span', {}, label), row),
        show: value => inputs.forEach((input, i) => (input.checked = options[i][0] === value)),
    };
}

/** Folded away behind a count of those that are on. */
export function chips(label: string, names: readonly string[], choose: (on: boolean[]) => void): Control<boolean[]> {
    const onchange = (): void => choose(inputs.map(input => input.checked));
    const inputs: HTMLInputElement[] = names.map(() => make('input', {type: 'checkbox', onchange}));
    const setter = (text: string, on: boolean): HTMLElement => make('button', {onclick: () => choose(names.map(() => on))}, text);
    const count = make('span');
    const grid = make('div', {className: 'chips'}, ...names.map((name, i) => make('label', {}, inputs[i], name)));
    const setters = make('div', {className: 'chip-setters'}, setter('All', true), setter('None', false));
    return {
        element: make('details', {className: 'chip-field', ariaLabel: label}, make('summary', {}, label, count), grid, setters),
        show(on) {
            inputs.forEach((input, i) => (input.checked = on[i]));
            count.textContent = `${on.filter(Boolean).length} of ${names.length}`;
        },
    };
}

export function toggle(label: string, choose: (on: boolean) => void): Control<boolean> {
    const input = make('input', {type: 'checkbox', className: 'switch', onchange: () => choose(input.checked)});
    return {
        element: make('div', {className: 'field'}, labelled(label, input), input),
        show: on => (input.checked = on),
    };
}

export function textBox(label: string, placeholder: string, choose: (text: string) => void): Control<string> {
    const input = make('input', {type: 'text', placeholder, autocomplete: 'off', spellcheck: false});
    let typing = false;
    input.addEventListener('input', () => (typing = true));
    input.addEventListener('blur', () => (typing = false));
    input.addEventListener('change', () => {
        typing = false;
        choose(input.value);
    });
    return {
        element: make('div', {className: 'field'}, labelled(label, input), input),
        show(text) {
            if (!typing) input.value = text;
        },
    };
}
