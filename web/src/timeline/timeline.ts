import type {Stretch} from '../model/directing';
import {showsSled} from '../model/picture';
import type {Ride} from '../model/ride';
import type {Studio} from '../model/studio';
import type {Playback} from '../player/playback';
import {contextOf, sharpSizeOf, watchSize} from '../ui/canvas';
import {box, byId, make} from '../ui/dom';
import {followDrags} from '../ui/drag';
import {Watched} from '../watched';
import {clockTime} from '../words';
import {Chart} from './chart';
import {showClip} from './clip';
import {percentOf} from './grip';
import {type Marks, marksOf} from './marks';
import {PhraseLane} from './phrases';

/** The whole song from left to right. An unseen slider stands for its playhead, for keys and screen readers. */
export class Timeline {
    /** In the song's time, as is the axis. */
    readonly selection = new Watched<Stretch | null>(null);
    readonly #axis = new Watched<Stretch>({from: 0, to: 1});
    readonly phrases = new PhraseLane(this.selection, this.#axis);
    readonly #canvas = byId('chart', HTMLCanvasElement);
    readonly #studio: Studio;
    readonly #playback: Playback;
    #marks: Marks | null = null;
    #pitchColours: readonly string[] = [];

    constructor(studio: Studio, playback: Playback) {
        this.#studio = studio;
        this.#playback = playback;
        const slider = byId('position', HTMLInputElement);
        slider.oninput = () => playback.seek(slider.valueAsNumber);
        followDrags(box('scrub'), box('scrub'), ({share}) => {
            const {from, to} = this.#rideAxis();
            playback.seek(from + share * (to - from));
        });
        playback.seconds.watch(seconds => {
            slider.max = `${playback.durationSeconds}`;
            slider.valueAsNumber = seconds;
            slider.ariaValueText = clockTime(seconds);
            box('playhead').style.translate = percentOf(seconds, this.#rideAxis());
        });
        watchSize(this.#canvas, () => this.#draw());
        showClip(studio, this.#axis);
        studio.ride.watch(ride => ride && this.#show(ride));
        studio.project.watch(() => this.#showDirections());
    }

    /** Its other colours are the style sheet's, as they are now. */
    recolour(pitchColours: readonly string[]): void {
        this.#pitchColours = pitchColours;
        this.#draw();
    }

    /** A coaster has only a plain bar. */
    #rideAxis(): Stretch {
        const own = showsSled(this.#studio.project.value.picture.view) && this.#marks?.axis;
        return own || {from: 0, to: this.#playback.durationSeconds || 1};
    }

    #show(ride: Ride): void {
        const marks = marksOf(ride, this.#studio.table.figures);
        const {musicStart = 0} = ride.outline;
        const selection = this.selection.value;
        if (selection && (selection.to + musicStart < 0 || selection.from + musicStart > marks.durationSeconds)) this.selection.value = null;
        this.#marks = marks;
        this.#axis.value = {from: marks.axis.from - musicStart, to: marks.axis.to - musicStart};
        this.phrases.show(marks.phrases.map(({seconds, lastsSeconds, kind}) => ({from: seconds - musicStart, to: seconds + lastsSeconds - musicStart, figure: kind})), musicStart);
        this.#showDirections();
        this.#draw();
    }

    #showDirections(): void {
        const axis = this.#axis.value;
        box('phrases').inert = !this.#studio.mayDirect;
        if (!this.#studio.mayDirect) this.selection.value = null;
        box('direction-marks').replaceChildren(...this.#studio.project.value.directions.map(({from, to = from}) => {
            const mark = make('i');
            Object.assign(mark.style, {left: percentOf(from, axis), right: `max(0%, 100% - ${percentOf(to, axis)})`});
            return mark;
        }));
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
        const pen = contextOf(Object.assign(canvas, sharpSizeOf(canvas)));
        pen.scale(canvas.width / canvas.clientWidth, canvas.height / canvas.clientHeight);
        new Chart(pen, this.#marks, inks, canvas.clientWidth, canvas.clientHeight).draw();
    }
}
