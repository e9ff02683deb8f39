import {messageOf} from '../model/faults';
import type {Status} from '../model/status';
import {watchSize} from '../ui/canvas';
import {isCancellation, oneAtATime} from '../workers';
import type {Playback} from './playback';

/** A frame comes back from its worker in time for the screen's next. */
const leadSeconds = 1 / 60;

/** Keeps a canvas drawn as the time and its size change, and gives the function that asks for any other change. */
export function keepDrawn(canvas: HTMLCanvasElement, playback: Playback, status: Status, draw: (seconds: number) => Promise<void>): () => void {
    let asked = 0;
    const run = oneAtATime(async () => {
        const answering = asked;
        try {
            await draw(playback.seconds.value + (playback.playing.value ? leadSeconds * playback.rate.value : 0));
        } catch (error) {
            if (!isCancellation(error)) status.tell(`Cannot draw that: ${messageOf(error)}`);
        }
        if (answering === asked) canvas.ariaBusy = null;
    });
    const redraw = (): void => {
        ++asked;
        if (!playback.playing.value) canvas.ariaBusy = 'true';
        run();
    };
    watchSize(canvas, redraw);
    playback.seconds.watch(redraw);
    return redraw;
}
