import type {Setting} from '../core';
import {chips, type Control, segments, slider, textBox, toggle} from '../ui/controls';
import {make} from '../ui/dom';
import {capitalised, kindTitle} from '../words';

/** A whole number with more values than this is typed. */
const mostSliderSteps = 200;

/** A power of ten that gives a slider from 20 to 200 steps. */
function stepOf({kind, least, most}: Setting): number {
    return kind === 'wholeNumber' ? 1 : Number(`1e${Math.ceil(Math.log10((most - least) / mostSliderSteps))}`);
}

function asText<Value>(control: Control<Value>, valueOf: (text: string) => Value): Control<string> {
    return {element: control.element, show: text => control.show(valueOf(text))};
}

/** A slider, and a switch for the 0 that lies outside its range and has a meaning of its own. */
function sliderOrZero(setting: Setting, choose: (text: string) => void): Control<string> {
    const {label, least, most, zeroWord} = setting;
    // Where the slider waits while the switch is on.
    let last = Number(Math.sqrt(least * most).toFixed(1));
    const text = (value: number): string => (value === 0 ? capitalised(zeroWord) : `${value}`);
    const number = slider(label, {least, most, step: stepOf(setting), text}, value => choose(`${value}`));
    const zero = toggle(`Follow the ${zeroWord}`, on => choose(on ? '0' : `${last}`));
    return {
        element: make('div', {className: 'fields'}, zero.element, number.element),
        show(shown) {
            last = Number(shown) || last;
            zero.show(Number(shown) === 0);
            number.show(Number(shown));
        },
    };
}

/** The control for a row of the core's table. It shows and reports values as the core spells them. */
export function settingControl(setting: Setting, choose: (text: string) => void): Control<string> {
    const {kind, label, least, most, choices} = setting;
    switch (kind) {
        case 'number':
        case 'wholeNumber':
            if (setting.zeroWord) return sliderOrZero(setting, choose);
            if (kind === 'wholeNumber' && most - least > mostSliderSteps) return textBox(label, '', choose);
            return asText(slider(label, {least, most, step: stepOf(setting)}, value => choose(`${value}`)), Number);
        case 'choice':
            return segments(label, choices.map(choice => [choice, capitalised(choice)] as const), choose);
        case 'subset': {
            const list = (on: boolean[]): string => choices.filter((_, i) => on[i]).join(',') || 'none';
            const control = chips(label, choices.map(kindTitle), on => choose(list(on)));
            return asText(control, text => choices.map(choice => text === 'all' || text.split(',').includes(choice)));
        }
        case 'toggle':
            return asText(toggle(label, on => choose(on ? 'on' : 'off')), text => text === 'on');
        case 'time':
            return textBox(label, 'm:ss', choose);
        case 'text':
            return textBox(label, '', choose);
    }
}
