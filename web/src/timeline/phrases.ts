import type {Stretch} from '../model/directing';
import {box, make} from '../ui/dom';
import {followDrags} from '../ui/drag';
import type {Watched} from '../watched';
import {clockTime, kindTitle} from '../words';
import {grip, percentOf} from './grip';

export interface Phrase extends Stretch {
    figure: string;
}

const shortestSeconds = 0.5;

/** The lane in which a stretch is selected: a phrase by a click, or any by a drag. Times are the song's. */
export class PhraseLane {
    readonly #lane = box('phrases');
    readonly #selection: Watched<Stretch | null>;
    readonly #axis: Watched<Stretch>;
    readonly #grips = {
        from: grip('Start of the selection', 'from', seconds => this.moveEnd('from', seconds)),
        to: grip('End of the selection', 'to', seconds => this.moveEnd('to', seconds)),
    };
    #phrases: Phrase[] = [];
    #radios: HTMLInputElement[] = [];
    #musicStartSeconds = 0;

    constructor(selection: Watched<Stretch | null>, axis: Watched<Stretch>) {
        this.#selection = selection;
        this.#axis = axis;
        box('selection').append(this.#grips.from.element, this.#grips.to.element);
        selection.watch(() => this.#showSelection());
        followDrags(this.#lane, this.#lane, ({share, startShare, moved, phase}) => {
            const [start, end] = [startShare, share].map(each => axis.value.from + each * (axis.value.to - axis.value.from));
            if (moved && phase !== 'cancel') this.#select({from: Math.min(start, end), to: Math.max(start, end)});
            else if (phase === 'end') this.selectAt(end);
        });
    }

    show(phrases: Phrase[], musicStartSeconds: number): void {
        const hadFocus = this.#lane.contains(document.activeElement);
        this.#phrases = phrases;
        this.#musicStartSeconds = musicStartSeconds;
        this.#radios = phrases.map(phrase => {
            const ariaLabel = `${kindTitle(phrase.figure || 'phrase')} at ${clockTime(phrase.from + musicStartSeconds)}`;
            return make('input', {type: 'radio', name: 'phrase', ariaLabel, onchange: () => this.#select(phrase)});
        });
        this.#lane.replaceChildren(...phrases.map(({from, to, figure}, i) => {
            const band = make('div', {}, this.#radios[i], make('span', {ariaHidden: 'true', className: 'name'}, kindTitle(figure) || `${i + 1}`), make('span', {ariaHidden: 'true', className: 'number'}, `${i + 1}`));
            Object.assign(band.style, {left: percentOf(from, this.#axis.value), right: `calc(100% - ${percentOf(to, this.#axis.value)})`});
            return band;
        }));
        this.#showSelection();
        if (hadFocus) (this.#radios.find(radio => radio.checked) ?? this.#radios.at(0))?.focus();
    }

    /** The phrase that is nearest. */
    selectAt(seconds: number): void {
        const phrase = this.#phrases.find(({to}) => seconds < to) ?? this.#phrases.at(-1);
        if (phrase) this.#select(phrase);
    }

    step(way: -1 | 1): void {
        const {from = 0} = this.#selection.value ?? {};
        const phrase = way > 0 ? this.#phrases.find(each => each.from > from + shortestSeconds) : this.#phrases.findLast(each => each.from < from - shortestSeconds);
        if (phrase) this.#select(phrase);
    }

    moveEnd(end: keyof Stretch, seconds: number): void {
        if (!this.#selection.value) this.selectAt(seconds);
        if (!this.#selection.value) return;
        const {from, to} = this.#selection.value;
        this.#select(end === 'from' ? {from: seconds, to} : {from: Math.min(from, seconds - shortestSeconds), to: seconds});
    }

    #select(stretch: Stretch): void {
        const from = Math.min(Math.max(stretch.from, 0), this.#axis.value.to - shortestSeconds);
        this.#selection.value = {from, to: Math.min(Math.max(stretch.to, from + shortestSeconds), this.#axis.value.to)};
    }

    #showSelection(): void {
        const selection = this.#selection.value;
        const band = box('selection');
        band.hidden = !selection;
        this.#radios.forEach((radio, i) => (radio.checked = Math.max(this.#phrases[i].from, 0) === selection?.from && this.#phrases[i].to === selection.to));
        if (!selection) return;
        for (const end of ['from', 'to'] as const) {
            this.#grips[end].show(selection[end], this.#axis.value, this.#musicStartSeconds);
            band.style.setProperty(`--${end}`, percentOf(selection[end], this.#axis.value));
        }
    }
}
