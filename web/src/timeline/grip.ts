import type {Stretch} from '../model/directing';
import {box, make} from '../ui/dom';
import {followDrags} from '../ui/drag';
import {clockTime} from '../words';

export interface Grip {
    element: HTMLElement;
    /** `shiftSeconds` is added to the time that it reads out. */
    show(seconds: number, axis: Stretch, shiftSeconds?: number): void;
}

export const percentOf = (seconds: number, {from, to}: Stretch): string => `${(100 * (seconds - from)) / (to - from)}%`;

/** One end of a stretch of the timeline, to be dragged, or moved with the arrow keys. */
export function grip(label: string, className: string, choose: (seconds: number, done: boolean) => void): Grip {
    const input = make('input', {type: 'range', step: '0.5', ariaLabel: label, oninput: () => choose(input.valueAsNumber, true)});
    const readout = make('span', {ariaHidden: 'true'});
    const element = make('div', {className: `grip ${className}`}, input, readout);
    let shown = {seconds: 0, axis: {from: 0, to: 1}};
    let heldSeconds = 0;
    followDrags(element, box('timeline'), ({share, startShare, moved, phase}) => {
        if (!element.classList.contains('held')) heldSeconds = shown.seconds;
        element.classList.toggle('held', phase === 'move');
        if (moved) choose(heldSeconds + (share - startShare) * (shown.axis.to - shown.axis.from), phase !== 'move');
    });
    return {
        element,
        show(seconds, axis, shiftSeconds = 0) {
            shown = {seconds, axis};
            Object.assign(input, {min: Math.floor(axis.from), max: Math.ceil(axis.to), valueAsNumber: seconds});
            readout.textContent = input.ariaValueText = clockTime(seconds + shiftSeconds, 1);
            element.style.left = percentOf(seconds, axis);
        },
    };
}
