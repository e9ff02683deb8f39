import type {Glance, World} from '../core';
import type {Playback} from '../player/playback';
import {keepSharp} from '../ui/canvas';
import {box, button, byId} from '../ui/dom';
import {followGestures} from './gestures';
import {loadPainter, type Painter} from './index';

const ahead: Glance = {across: 0, down: 0};

/** The 3D views. A tap rides, a double tap pauses, and a drag looks around at any time. */
export class WorldStage {
    readonly #canvas = byId('world', HTMLCanvasElement);
    readonly #playback: Playback;
    #loading: Promise<void> | null = null;
    #painter: Painter | null = null;
    #world: World | null = null;
    #glance = ahead;
    /** The time at which the overview was put up, if it is up. It stays until the time is another. */
    #overviewSeconds: number | null = null;
    #hasOverview = false;
    #request = 0;

    constructor(playback: Playback) {
        this.#playback = playback;
        keepSharp(this.#canvas, () => this.#draw());
        this.#canvas.addEventListener('webglcontextrestored', () => this.#drawSoon());
        playback.seconds.watch(() => this.#follow());
        playback.playing.watch(() => this.#follow());
        button('look-ahead').onclick = () => this.#look(ahead);
        button('overview').onclick = () => this.#showOverview();

        let wasPlaying = false;
        followGestures(this.#canvas, {
            drag: by => {
                const down = Math.min(Math.max(this.#glance.down + by.down, -0.5), 0.5);
                this.#look({across: this.#glance.across + by.across, down});
            },
            tap: again => {
                // A double tap on a paused ride starts it, and does not stop it again.
                if (again && wasPlaying) return playback.pause();
                wasPlaying = playback.playing.value;
                playback.play();
            },
        });
    }

    get loaded(): boolean {
        return this.#painter !== null;
    }

    /** Must have resolved before a world is shown. After a failure, the next call tries again. */
    load(): Promise<void> {
        this.#loading ??= loadPainter(this.#canvas).then(
            painter => void (this.#painter = painter),
            (error: unknown) => {
                this.#loading = null;
                throw error;
            },
        );
        return this.#loading;
    }

    /** It closes the world when it is given the next, or none. One that has an overview waits there, paused. */
    show(world: World | null, hasOverview: boolean): void {
        this.#painter?.forget();
        this.#world?.close();
        this.#world = world;
        this.#hasOverview = hasOverview;
        this.#overviewSeconds = null;
        this.#canvas.hidden = !world;
        if (hasOverview) this.#showOverview();
        else this.#look(ahead);
    }

    #showOverview(): void {
        this.#playback.pause();
        this.#overviewSeconds = this.#playback.seconds.value;
        this.#look(ahead);
    }

    #follow(): void {
        const {playing, seconds} = this.#playback;
        if (this.#overviewSeconds !== null && (playing.value || seconds.value !== this.#overviewSeconds)) {
            this.#overviewSeconds = null;
            this.#glance = ahead;
        }
        // Playing sets the time once in each frame, and waiting for the next would put the picture behind the sound.
        if (playing.value) this.#draw();
        else this.#drawSoon();
    }

    #look(glance: Glance): void {
        this.#glance = glance;
        if (!this.#playback.playing.value || !this.#world) this.#drawSoon();
    }

    #drawSoon(): void {
        this.#request ||= requestAnimationFrame(() => this.#draw());
    }

    #draw(): void {
        cancelAnimationFrame(this.#request);
        this.#request = 0;
        const world = this.#world;
        const above = this.#overviewSeconds !== null;
        box('prompt').hidden = !above;
        button('overview').hidden = !this.#hasOverview || above || this.#playback.playing.value;
        button('look-ahead').hidden = above || this.#glance === ahead;
        if (!world) return;
        const aspect = this.#canvas.width / this.#canvas.height;
        const seconds = this.#playback.seconds.value;
        this.#painter?.paint(world, above ? world.overview(aspect, this.#glance) : world.viewAt(seconds, aspect, this.#glance));
    }
}
