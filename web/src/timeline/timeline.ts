import type {Ride} from '../model/ride';
import type {Playback} from '../player/playback';
import {contextOf, keepSharp} from '../ui/canvas';
import {box, byId} from '../ui/dom';
import {clockTime} from '../ui/words';
import {Chart} from './chart';
import {type Marks, marksOf} from './marks';

/** The chart is drawn only when it changes. An unseen slider lies over it, for the pointer, keys and screen readers. */
export class Timeline {
    readonly #canvas = byId('chart', HTMLCanvasElement);
    readonly #figures: readonly string[];
    #marks: Marks | null = null;
    #pitchColours: readonly string[] = [];

    constructor(playback: Playback, figures: readonly string[]) {
        this.#figures = figures;
        const slider = byId('position', HTMLInputElement);
        const playhead = box('playhead');
        keepSharp(this.#canvas, () => this.#draw());
        slider.oninput = () => playback.seek(slider.valueAsNumber);
        playback.seconds.watch(seconds => {
            slider.max = `${playback.durationSeconds}`;
            slider.valueAsNumber = seconds;
            slider.ariaValueText = clockTime(seconds);
            playhead.style.translate = `${(100 * seconds) / (playback.durationSeconds || 1)}%`;
        });
    }

    show(ride: Ride): void {
        this.#marks = marksOf(ride, this.#figures);
        this.#draw();
    }

    /** Its other colours are the style sheet's, as they are now. */
    recolour(pitchColours: readonly string[]): void {
        this.#pitchColours = pitchColours;
        this.#draw();
    }

    #draw(): void {
        const canvas = this.#canvas;
        if (!this.#marks || canvas.clientWidth === 0) return;
        const style = getComputedStyle(canvas);
        const ink = (name: string): string => style.getPropertyValue(`--${name}`);
        const inks = {
            text: ink('ink'),
            softText: ink('soft-ink'),
            note: ink('note'),
            rule: ink('rule'),
            speed: ink('speed'),
            piece: ink('ink'),
            trouble: ink('bad'),
            pitches: this.#pitchColours,
        };
        const pen = contextOf(canvas);
        pen.setTransform(canvas.width / canvas.clientWidth, 0, 0, canvas.height / canvas.clientHeight, 0, 0);
        pen.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
        new Chart(pen, this.#marks, inks, canvas.clientWidth, canvas.clientHeight).draw();
    }
}
