import {type DraftCue, framesPerSecond, type Sledsong} from '../core';
import {type Ride, type Song, stemOf} from '../model/ride';
import type {Studio} from '../model/studio';
import type {Playback} from '../player/playback';
import {box, button, byId, download, make} from '../ui/dom';
import {clockTime, kindTitle} from '../ui/words';
import {chordsOf, clicked, cueOn, figureSeconds} from './edits';

const pitchNames = ['C', 'C♯', 'D', 'E♭', 'E', 'F', 'F♯', 'G', 'A♭', 'A', 'B♭', 'B'];
const pxPerSecond = 170;

/** The notes around the playhead, each a button that changes its cue. */
export class Editor {
    readonly #core: Sledsong;
    readonly #studio: Studio;
    readonly #playback: Playback;
    readonly #section = byId('editor', HTMLDetailsElement);
    readonly #tool = byId('editor-tool', HTMLSelectElement);
    readonly #rider = byId('editor-rider', HTMLSelectElement);
    #shown: {ride: Ride; cues: DraftCue[]; chords: ReturnType<typeof chordsOf>} | null = null;
    #fromSeconds = -1;
    #spanSeconds = 1;

    constructor(core: Sledsong, studio: Studio, playback: Playback) {
        this.#core = core;
        this.#studio = studio;
        this.#playback = playback;
        const moves = studio.table.settings.find(({key}) => key === 'setPieces')?.choices ?? [];
        const group = (label: string, kinds: string[]): HTMLElement =>
            make('optgroup', {label}, ...kinds.map(kind => make('option', {value: kind}, kindTitle(kind))));
        const {figures} = studio.table;
        this.#tool.append(group('Set pieces', moves.filter(move => !figures.includes(move))), group('Figures', figures));
        this.#section.ontoggle = this.#rider.onchange = () => this.#draw();
        button('retake').onclick = () => studio.newTakeFrom(playback.seconds.value);
        button('undo-edits').onclick = () => studio.edit(undefined);
        button('save-cues').onclick = () => this.#saveCues();
        studio.ride.watch(ride => this.#take(ride));
        playback.seconds.watch(seconds => this.#follow(seconds));
    }

    #take(ride: Ride | null): void {
        this.#section.hidden = !ride?.song || !ride.settings;
        button('undo-edits').disabled = !ride?.outline.edits;
        const count = ride?.outline.speeds.length ?? 1;
        if (this.#rider.length !== count) {
            this.#rider.replaceChildren(...Array.from({length: count}, (_, i) => make('option', {}, `Rider ${i + 1}`)));
        }
        this.#rider.hidden = count === 1;
        this.#draw();
    }

    #follow(seconds: number): void {
        const share = (seconds - this.#fromSeconds) / this.#spanSeconds;
        if (share < 0 || share > 0.9) this.#draw();
        box('editor-notes').style.setProperty('--playhead', `${(seconds - this.#fromSeconds) / this.#spanSeconds}`);
    }

    /** The planner's own draft is worked out only once somebody looks. */
    #cuesOf(ride: Ride, song: Song): DraftCue[] {
        return ride.outline.edits ?? this.#core.draft(song.bytes, ride.settings ?? {}, ride.outline.directions);
    }

    #saveCues(): void {
        if (!this.#shown) return;
        const {ride, cues} = this.#shown;
        download(new Blob([this.#core.writeCues(cues)], {type: 'text/csv'}), `${stemOf(ride.source)}.cues.csv`);
    }

    #draw(): void {
        const ride = this.#studio.ride.value;
        if (!ride?.song || this.#section.hidden || !this.#section.open) return;
        if (this.#shown?.ride !== ride) {
            this.#shown = {ride, cues: this.#cuesOf(ride, ride.song), chords: chordsOf(ride.song.notes)};
        }
        const holder = box('editor-notes');
        const now = this.#playback.seconds.value;
        this.#spanSeconds = Math.max(2, holder.clientWidth / pxPerSecond);
        if (now < this.#fromSeconds || now > this.#fromSeconds + 0.9 * this.#spanSeconds) {
            this.#fromSeconds = now - 0.1 * this.#spanSeconds;
        }

        const musicStart = ride.outline.musicStart ?? 0;
        const shareOf = (seconds: number): number => (seconds + musicStart - this.#fromSeconds) / this.#spanSeconds;
        const chords = this.#shown.chords.filter(({seconds}) => shareOf(seconds) > 0.01 && shareOf(seconds) < 0.99);
        const low = Math.min(...chords.map(({pitch}) => pitch));
        const range = Math.max(12, ...chords.map(({pitch}) => pitch - low));
        const focused = holder.contains(document.activeElement) ? document.activeElement?.ariaLabel : null;
        const buttons = chords.map(({seconds, pitch}) => {
            const note = this.#noteButton(seconds, pitch, musicStart);
            note.style.setProperty('--across', `${shareOf(seconds)}`);
            note.style.setProperty('--up', `${(pitch - low) / range}`);
            return note;
        });
        holder.replaceChildren(...buttons);
        buttons.find(note => note.ariaLabel === focused)?.focus();
        holder.style.setProperty('--playhead', `${(now - this.#fromSeconds) / this.#spanSeconds}`);
    }

    /** In seconds. A set piece's is known only if the ride has it. */
    #lengthOf({move = '', time, rider}: DraftCue, musicStart: number): number {
        if (this.#studio.table.figures.includes(move)) return figureSeconds;
        const frame = (time + musicStart) * framesPerSecond;
        const ridden = this.#shown?.ride.report.cues.find(cue => cue.kind === move && cue.rider === rider && Math.abs(cue.frame - frame) < 2);
        return ((ridden?.endFrame ?? frame) - frame) / framesPerSecond;
    }

    #noteButton(seconds: number, pitch: number, musicStart: number): HTMLButtonElement {
        const rider = this.#rider.selectedIndex;
        const cue = cueOn(this.#shown?.cues ?? [], seconds, rider);
        const onclick = (): void => {
            if (!this.#shown) return;
            // Clicks that come before the last one is planned build on it.
            this.#shown.cues = clicked(this.#shown.cues, seconds, rider, this.#tool.value || undefined, each => this.#lengthOf(each, musicStart));
            this.#studio.edit(this.#shown.cues, seconds + musicStart);
            this.#draw();
        };
        const ariaLabel = `${pitchNames[pitch % 12]}${Math.floor(pitch / 12) - 1} at ${clockTime(seconds + musicStart, 2)}`;
        const note = make('button', {onclick, ariaLabel, title: ariaLabel, className: cue?.kind ?? ''});
        note.ariaPressed = String(cue?.kind === 'landing');
        note.style.setProperty('--colour', this.#core.pitchColours(document.documentElement.dataset.theme === 'night' ? 'night' : 'paper')[pitch % 12]);
        if (cue?.move) note.append(make('span', {}, kindTitle(cue.move)));
        return note;
    }
}
