import {clockTime, kindTitle} from '../words';
import {type Mark, type Marks, thinned, tickSeconds} from './marks';

export interface Inks {
    text: string;
    softText: string;
    note: string;
    rule: string;
    speed: string;
    piece: string;
    trouble: string;
    pitches: readonly string[];
}

const pieceLanePx = 15;
const rulerPx = 16;

/** Draws a ride's marks in lanes: set pieces, notes over speed, and a ruler. Sizes are in CSS pixels. */
export class Chart {
    readonly #pen: CanvasRenderingContext2D;
    readonly #marks: Marks;
    readonly #inks: Inks;
    readonly #width: number;
    readonly #ceiling: number;
    readonly #floor: number;

    constructor(pen: CanvasRenderingContext2D, marks: Marks, inks: Inks, width: number, height: number) {
        this.#pen = pen;
        this.#marks = marks;
        this.#inks = inks;
        this.#width = width;
        this.#ceiling = pieceLanePx;
        this.#floor = height - rulerPx;
    }

    x(seconds: number): number {
        return this.#widthOf(seconds - this.#marks.axis.from);
    }

    y(pitch?: number): number {
        const {lowPitch, highPitch} = this.#marks;
        const [top, bottom] = [this.#ceiling + 9, this.#floor - 6];
        return bottom + (top - bottom) * (pitch === undefined ? 0.5 : (pitch - lowPitch) / (highPitch - lowPitch));
    }

    draw(): void {
        this.#pen.font = '500 10px system-ui, sans-serif';
        this.#pen.textBaseline = 'middle';
        this.#ruler();
        this.#waveform();
        this.#speeds();
        if (this.#marks.waveform.length === 0) this.#notes();
        this.#sections();
        this.#tune();
        this.#setPieces();
        this.#cues();
    }

    #widthOf(seconds: number): number {
        return (seconds / (this.#marks.axis.to - this.#marks.axis.from)) * this.#width;
    }

    #ruler(): void {
        const pen = this.#pen;
        const step = tickSeconds(this.#marks.axis.to - this.#marks.axis.from, 64 / this.#width);
        for (let seconds = 0; this.x(seconds) < this.#width - 30 && seconds <= this.#marks.durationSeconds; seconds += step) {
            const x = Math.round(this.x(seconds));
            pen.fillStyle = this.#inks.rule;
            pen.fillRect(x, this.#floor, 1, rulerPx - 3);
            pen.fillStyle = this.#inks.softText;
            pen.fillText(clockTime(seconds), x + 4, this.#floor + rulerPx / 2 + 1);
        }
        pen.fillStyle = this.#inks.rule;
        pen.fillRect(0, this.#floor, this.#width, 1);
    }

    #waveform(): void {
        const pen = this.#pen;
        const heights = thinned(Float64Array.from(this.#marks.waveform), Math.ceil(this.#width / 2));
        const reach = (this.#floor - this.#ceiling - 4) / 2;
        const scale = reach / Math.max(...heights, 0.1);
        const step = this.#width / heights.length;
        pen.fillStyle = this.#inks.note;
        pen.globalAlpha = 0.6;
        heights.forEach((height, i) => pen.fillRect(i * step, this.#floor - 2 - reach - height * scale, 0.7 * step, 2 * height * scale));
        pen.globalAlpha = 1;
    }

    #speeds(): void {
        const pen = this.#pen;
        const {durationSeconds} = this.#marks;
        const curves = this.#marks.speeds.map(speeds => thinned(speeds, Math.ceil(this.#widthOf(durationSeconds) / 6) + 1));
        const scale = (this.#floor - this.#ceiling - 6) / Math.max(...curves.flat(), 1);
        pen.fillStyle = pen.strokeStyle = this.#inks.speed;
        pen.lineJoin = 'round';
        for (const curve of curves) {
            pen.beginPath();
            curve.forEach((speed, i) => pen.lineTo(this.x((i / (curve.length - 1)) * durationSeconds), this.#floor - speed * scale));
            pen.globalAlpha = 0.5;
            pen.stroke();
            pen.lineTo(this.x(durationSeconds), this.#floor);
            pen.lineTo(this.x(0), this.#floor);
            pen.globalAlpha = 0.09;
            pen.fill();
        }
        pen.globalAlpha = 1;
    }

    #notes(): void {
        this.#pen.fillStyle = this.#inks.note;
        for (const {seconds, lastsSeconds, pitch} of this.#marks.notes) {
            if (this.y(pitch) > this.#floor || this.y(pitch) < this.#ceiling) continue;
            this.#pen.fillRect(this.x(seconds), this.y(pitch) - 0.75, Math.max(this.#widthOf(lastsSeconds), 1), 1.5);
        }
    }

    #sections(): void {
        const pen = this.#pen;
        const {sections, durationSeconds} = this.#marks;
        sections.forEach(({seconds, label}, i) => {
            const x = Math.round(this.x(seconds));
            pen.fillStyle = this.#inks.rule;
            pen.fillRect(x, this.#ceiling + 2, 1, this.#floor - this.#ceiling - 2);
            if (x + 6 + pen.measureText(label).width > this.x(sections.at(i + 1)?.seconds ?? durationSeconds)) return;
            pen.fillStyle = this.#inks.text;
            pen.fillText(label, x + 4, this.#ceiling + 8);
        });
    }

    /** A thread through it, which breaks at a rest. The climax has a star. */
    #tune(): void {
        const pen = this.#pen;
        const {tune, climaxSeconds} = this.#marks;
        pen.strokeStyle = pen.fillStyle = this.#inks.softText;
        pen.globalAlpha = 0.55;
        pen.beginPath();
        tune.forEach(({seconds, pitch}, i) => pen[i > 0 && seconds - tune[i - 1].seconds < 1.5 ? 'lineTo' : 'moveTo'](this.x(seconds), this.y(pitch)));
        pen.stroke();
        pen.globalAlpha = 1;
        pen.fillStyle = this.#inks.trouble;
        if (climaxSeconds !== undefined) pen.fillText('★', this.x(climaxSeconds) - 4, this.#floor - 7);
    }

    #setPieces(): void {
        const pen = this.#pen;
        let freeX = 0;
        for (const {seconds, lastsSeconds, kind} of this.#marks.setPieces) {
            const x = this.x(seconds);
            pen.fillStyle = this.#inks.piece;
            pen.beginPath();
            pen.roundRect(x, pieceLanePx - 2, Math.max(this.#widthOf(lastsSeconds) - 1, 2), 3, 1.5);
            pen.fill();
            const name = kindTitle(kind);
            const endX = x + pen.measureText(name).width;
            if (x < freeX || endX > this.#width) continue;
            pen.fillStyle = this.#inks.softText;
            pen.fillText(name, x, 6);
            freeX = endX + 6;
        }
    }

    #cues(): void {
        const {met, missed} = this.#marks;
        const {pitches, text, trouble} = this.#inks;
        const radius = Math.min(Math.max((0.6 * this.#width) / met.length, 1.3), 2.8);
        for (const mark of met) {
            this.#cue(mark, radius, mark.pitch === undefined ? text : pitches[mark.pitch % pitches.length]);
        }
        this.#pen.fillStyle = trouble;
        for (const {seconds} of missed) this.#pen.fillRect(this.x(seconds) - 1, this.#floor - 5, 2, 8);
    }

    #cue({kind, seconds, pitch}: Mark, radius: number, colour: string): void {
        const pen = this.#pen;
        const [x, y] = [this.x(seconds), this.y(pitch)];
        pen.fillStyle = colour;
        pen.beginPath();
        if (kind === 'takeoff') {
            pen.moveTo(x, y - 1.4 * radius);
            pen.lineTo(x + 1.3 * radius, y + radius);
            pen.lineTo(x - 1.3 * radius, y + radius);
        } else {
            pen.arc(x, y, radius, 0, 2 * Math.PI);
        }
        pen.fill();
    }
}
