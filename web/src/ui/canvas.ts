export function contextOf(canvas: HTMLCanvasElement, alpha = true): CanvasRenderingContext2D {
    const context = canvas.getContext('2d', {alpha});
    if (!context) throw new Error('this browser cannot draw on a canvas');
    return context;
}

/** With one of its pixels to each of the screen's. */
export function sharpSizeOf({clientWidth, clientHeight}: HTMLCanvasElement): {width: number; height: number} {
    return {width: Math.max(1, Math.round(clientWidth * devicePixelRatio)), height: Math.max(1, Math.round(clientHeight * devicePixelRatio))};
}

export function watchSize(canvas: HTMLCanvasElement, onResize: () => void): void {
    // A window that is dragged to another screen keeps its size, but not its density.
    const watchDensity = (): void => {
        const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
        for (const listener of [onResize, watchDensity]) density.addEventListener('change', listener, {once: true});
    };
    new ResizeObserver(onResize).observe(canvas);
    watchDensity();
}
