import type {Scene} from '../core';
import type {Picture} from '../model/picture';
import type {Watched} from '../model/watched';
import {contextOf, keepSharp} from '../ui/canvas';
import {button, byId} from '../ui/dom';
import {paint} from './paint';
import type {Playback} from './playback';

/** A press that moves less than this is a click. */
const slopPx = 5;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** The side view of the ride. A click plays or pauses, and a drag looks around while it is paused. */
export class Stage {
    readonly #canvas = byId('picture', HTMLCanvasElement);
    readonly #context = contextOf(this.#canvas);
    readonly #recentre = button('recentre');
    readonly #playback: Playback;
    readonly #picture: Watched<Picture>;
    #scene: Scene | null = null;
    #dragPx = {x: 0, y: 0};

    constructor(playback: Playback, picture: Watched<Picture>) {
        this.#playback = playback;
        this.#picture = picture;
        keepSharp(this.#canvas, () => this.#restyle());
        picture.watch(() => this.#restyle());
        reducedMotion.onchange = () => this.#restyle();
        playback.seconds.watch(() => this.#look({x: 0, y: 0}));
        playback.playing.watch(playing => this.#canvas.classList.toggle('paused', !playing));
        this.#recentre.onclick = () => this.#look({x: 0, y: 0});
        this.#canvas.onpointerdown = event => this.#follow(event);
    }

    /** It closes the scene when it is given the next, or none. */
    show(scene: Scene | null): void {
        this.#scene?.close();
        this.#scene = scene;
        this.#restyle();
    }

    #restyle(): void {
        const look = {...this.#picture.value, title: true, strip: false, fade: false, reducedMotion: reducedMotion.matches};
        this.#scene?.restyle(this.#canvas.width, this.#canvas.height, look);
        this.#look(this.#dragPx);
    }

    #look(dragPx: {x: number; y: number}): void {
        this.#dragPx = dragPx;
        this.#recentre.hidden = dragPx.x === 0 && dragPx.y === 0;
        if (this.#scene) paint(this.#context, this.#scene.drawMoment(this.#playback.seconds.value, dragPx));
    }

    #follow(press: PointerEvent): void {
        if (press.button !== 0 || !press.isPrimary || !this.#scene) return;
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
