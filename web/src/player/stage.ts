import {type Film, reducedMotion} from '../film/film';
import type {Studio} from '../model/studio';
import {contextOf, sharpSizeOf} from '../ui/canvas';
import {button, byId} from '../ui/dom';
import type {Playback} from './playback';
import {keepDrawn} from './redrawing';

/** A press that moves less than this is a click. */
const slopPx = 5;

/** The side view of the ride. A click plays or pauses, and a drag looks around while it is paused. */
export class Stage {
    readonly #canvas = byId('picture', HTMLCanvasElement);
    readonly #context = contextOf(this.#canvas);
    readonly #recentre = button('recentre');
    readonly #playback: Playback;
    readonly #redraw: () => void;
    #film: Film | null = null;
    #dragPx = {x: 0, y: 0};

    constructor(playback: Playback, studio: Studio) {
        this.#playback = playback;
        this.#redraw = keepDrawn(this.#canvas, playback, studio.status, async seconds => {
            const take = {size: sharpSizeOf(this.#canvas), picture: studio.project.value.picture, changes: {reducedMotion: reducedMotion.matches}};
            await this.#film?.draw(this.#context, seconds, {...take, dragPx: this.#dragPx});
        });
        studio.project.watch(this.#redraw);
        reducedMotion.onchange = this.#redraw;
        playback.seconds.watch(() => this.#look({x: 0, y: 0}));
        playback.playing.watch(playing => this.#canvas.classList.toggle('paused', !playing));
        this.#recentre.onclick = () => this.#look({x: 0, y: 0});
        this.#canvas.onpointerdown = event => this.#follow(event);
    }

    show(film: Film | null): void {
        this.#film = film;
        this.#redraw();
    }

    clear(): void {
        this.#film = null;
        this.#context.reset();
    }

    #look(dragPx: {x: number; y: number}): void {
        if (dragPx.x === this.#dragPx.x && dragPx.y === this.#dragPx.y) return;
        this.#dragPx = dragPx;
        this.#recentre.hidden = dragPx.x === 0 && dragPx.y === 0;
        this.#redraw();
    }

    #follow(press: PointerEvent): void {
        if (press.button !== 0 || !press.isPrimary || !this.#film) return;
        const canvas = this.#canvas;
        const start = this.#dragPx;
        let dragged = false;
        canvas.setPointerCapture(press.pointerId);
        canvas.onpointermove = ({clientX, clientY}) => {
            const [x, y] = [clientX - press.clientX, clientY - press.clientY];
            dragged ||= Math.hypot(x, y) > slopPx;
            if (!dragged || this.#playback.playing.value) return;
            this.#look({x: start.x + x * devicePixelRatio, y: start.y + y * devicePixelRatio});
        };
        canvas.onpointerup = () => {
            if (!dragged) this.#playback.toggle();
        };
        canvas.onlostpointercapture = () => (canvas.onpointermove = canvas.onpointerup = null);
    }
}
