export function contextOf(canvas: HTMLCanvasElement, alpha = true): CanvasRenderingContext2D {
    const context = canvas.getContext('2d', {alpha});
    if (!context) throw new Error('this browser cannot draw on a canvas');
    return context;
}

/** Keeps one of the canvas's pixels to each of the screen's. Resizing clears it, so `onResize` must draw at once. */
export function keepSharp(canvas: HTMLCanvasElement, onResize: () => void): void {
    const fit = (): void => {
        canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
        canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
        onResize();
    };
    // A window that is dragged to another screen keeps its size, but not its density.
    const watchDensity = (): void => {
        const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
        for (const listener of [fit, watchDensity]) density.addEventListener('change', listener, {once: true});
    };
    new ResizeObserver(fit).observe(canvas);
    watchDensity();
}
