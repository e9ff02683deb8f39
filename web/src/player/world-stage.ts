import type {Glance} from '../core';
import {type Film, reducedMotion} from '../film/film';
import type {Studio} from '../model/studio';
import {loadPainter, type Painter} from '../world';
import {contextOf, sharpSizeOf} from '../ui/canvas';
import {box, button, byId} from '../ui/dom';
import {Detail} from './detail';
import {followGestures} from './gestures';
import type {Playback} from './playback';
import {keepDrawn} from './redrawing';

const ahead: Glance = {across: 0, down: 0};

/** The 3D views. A tap rides, a double tap pauses, and a drag looks around at any time. */
export class WorldStage {
    readonly #canvas = byId('world', HTMLCanvasElement);
    /** For the words, and for the side view where the director cuts to that. */
    readonly #flat = contextOf(byId('over-world', HTMLCanvasElement));
    readonly #detail = new Detail();
    readonly #studio: Studio;
    readonly #playback: Playback;
    readonly #redraw: () => void;
    #loading: Promise<void> | null = null;
    #painter: Painter | null = null;
    #film: Film | null = null;
    #glance = ahead;
    /** The time at which the overview was put up, if it is up. It stays until the time is another. */
    #overviewSeconds: number | null = null;
    #hasOverview = false;

    constructor(playback: Playback, studio: Studio) {
        this.#studio = studio;
        this.#playback = playback;
        this.#redraw = keepDrawn(this.#canvas, playback, studio.status, seconds => this.#draw(seconds));
        studio.project.watch(this.#redraw);
        this.#canvas.addEventListener('webglcontextrestored', this.#redraw);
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

    /** One that has an overview waits there, paused. */
    show(film: Film | null, hasOverview: boolean): void {
        if (!film) this.#painter?.forget();
        this.#film = film;
        this.#hasOverview = hasOverview;
        this.#overviewSeconds = null;
        this.#canvas.hidden = this.#flat.canvas.hidden = !film;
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
        const leaves = this.#overviewSeconds !== null && (playing.value || seconds.value !== this.#overviewSeconds);
        if (leaves) this.#overviewSeconds = null;
        if (leaves || !playing.value) this.#look(leaves ? ahead : this.#glance);
        else button('overview').hidden = true;
    }

    #look(glance: Glance): void {
        this.#glance = glance;
        const above = this.#overviewSeconds !== null;
        box('prompt').hidden = !above;
        button('overview').hidden = !this.#hasOverview || above || this.#playback.playing.value;
        button('look-ahead').hidden = above || glance === ahead;
        this.#redraw();
    }

    async #draw(seconds: number): Promise<void> {
        const playing = this.#playback.playing.value;
        const take = {
            ...{size: sharpSizeOf(this.#canvas), picture: this.#studio.project.value.picture, changes: {reducedMotion: reducedMotion.matches}},
            ...{glance: this.#glance, isOverview: this.#overviewSeconds !== null},
            // A picture that stands still can take its time.
            ...(playing && this.#detail.now),
        };
        await this.#film?.draw(this.#flat, seconds, take, this.#painter, () => this.#flat.clearRect(0, 0, take.size.width, take.size.height));
        this.#detail.note(playing && this.#film ? performance.now() : null);
    }
}
