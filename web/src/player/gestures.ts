import type {Glance} from '../core';

export interface Gestures {
    /** Told each step of a drag. */
    drag(by: Glance): void;
    /** `again` if it closely follows another. */
    tap(again: boolean): void;
}

/** A press that moves less than this is a tap. */
const slopPx = 6;
const doubleTapMs = 400;

/** The same for a mouse, a pen and a finger, for which browsers do not agree on `dblclick`. */
export function followGestures(surface: HTMLElement, gestures: Gestures): void {
    let tappedMs = -Infinity;
    surface.onpointerdown = press => {
        if (press.button !== 0 || !press.isPrimary) return;
        let last = press;
        surface.setPointerCapture(press.pointerId);
        surface.onpointermove = move => {
            const [x, y] = [move.clientX - last.clientX, move.clientY - last.clientY];
            if (!move.isPrimary || (last === press && Math.hypot(x, y) < slopPx)) return;
            last = move;
            gestures.drag({across: x / surface.clientWidth, down: y / surface.clientHeight});
        };
        surface.onpointerup = ({isPrimary, timeStamp}) => {
            if (!isPrimary || last !== press) return;
            const again = timeStamp - tappedMs < doubleTapMs;
            tappedMs = again ? -Infinity : timeStamp;
            gestures.tap(again);
        };
        surface.onlostpointercapture = ({isPrimary}) => {
            if (isPrimary) surface.onpointermove = surface.onpointerup = null;
        };
    };
}
