export interface Drag {
    /** Of the ruler's width, from 0 to 1, as is `startShare`. */
    share: number;
    startShare: number;
    /** Far enough to be no click. */
    moved: boolean;
    phase: 'move' | 'end' | 'cancel';
}

const slopPx = 7;

/** Follows presses on a surface from side to side. A finger counts only once it is plainly not scrolling the page. */
export function followDrags(surface: HTMLElement, ruler: HTMLElement, onDrag: (drag: Drag) => void, insetPx = 0): void {
    surface.style.touchAction = 'pan-y pinch-zoom';
    surface.onpointerdown = press => {
        if (press.button !== 0 || !press.isPrimary || surface.closest(':disabled')) return;
        press.stopPropagation();
        const {left, width} = ruler.getBoundingClientRect();
        const shareOf = ({clientX}: PointerEvent): number => Math.min(Math.max((clientX - left - insetPx) / (width - 2 * insetPx), 0), 1);
        let moved = false;
        let scrolled = false;
        const tell = (event: PointerEvent, phase: Drag['phase']): void => onDrag({share: shareOf(event), startShare: shareOf(press), moved, phase});
        surface.setPointerCapture(press.pointerId);
        if (press.pointerType === 'mouse') tell(press, 'move');
        surface.onpointermove = event => {
            const [across, down] = [Math.abs(event.clientX - press.clientX), Math.abs(event.clientY - press.clientY)];
            scrolled ||= !moved && press.pointerType !== 'mouse' && down > slopPx && down > across;
            moved ||= !scrolled && across > slopPx;
            if (moved || press.pointerType === 'mouse') tell(event, 'move');
        };
        surface.onpointerup = event => scrolled || tell(event, 'end');
        surface.onpointercancel = () => moved && tell(press, 'cancel');
        surface.onlostpointercapture = ({target}) => {
            if (target === surface) surface.onpointermove = surface.onpointerup = surface.onpointercancel = null;
        };
    };
}
