import type {Painter} from './painter';

export type {Painter};

/** Fetches its code, which the side view does not need. */
export async function loadPainter(canvas: HTMLCanvasElement): Promise<Painter> {
    const context = canvas.getContext('webgl2', {alpha: false, antialias: true});
    if (!context) throw new Error('this browser has no WebGL 2');
    const {Painter} = await import('./painter');
    return new Painter(canvas, context);
}
