import {framesPerSecond} from '../core';
import {chordSeconds, clicked, wishFor} from '../model/directing';
import type {Ride} from '../model/ride';
import type {Studio} from '../model/studio';
import type {Playback} from '../player/playback';
import {box, make} from '../ui/dom';
import {clockTime} from '../words';

const pitchNames = ['C', 'C♯', 'D', 'E♭', 'E', 'F', 'F♯', 'G', 'A♭', 'A', 'B♭', 'B'];
const pxPerSecond = 190;

export interface Chord {
    /** Of the song. */
    seconds: number;
    /** The one that he strikes, or else the tune's, or else the top one. */
    pitch: number;
    /** The kind of the cue that the ride meets on it. */
    cue?: string;
}

/** Those within the ride's excerpt, and any hit that is on none. */
export function chordsOf({song, report, outline: {musicStart = 0, settings, tune = []}}: Ride): Chord[] {
    const chords: Chord[] = [];
    const byFrame = new Map<number, Chord>();
    for (const {onsetSeconds, pitch} of song?.notes ?? []) {
        if (onsetSeconds < Number(settings?.from || 0) || onsetSeconds > Number(settings?.to || Infinity)) continue;
        if (onsetSeconds - (chords.at(-1)?.seconds ?? -1) >= chordSeconds) chords.push({seconds: onsetSeconds, pitch});
        const chord = chords[chords.length - 1];
        chord.pitch = Math.max(chord.pitch, pitch);
        byFrame.set(Math.round((onsetSeconds + musicStart) * framesPerSecond), chord);
    }
    const near = (frame: number): Chord | undefined => byFrame.get(frame) ?? byFrame.get(frame - 1) ?? byFrame.get(frame + 1);
    for (const {frame, pitch} of tune) Object.assign(near(frame) ?? {}, {pitch});
    for (const {kind, frame, pitch, met, endFrame} of report.cues) {
        if (!met || endFrame !== undefined || kind === 'crash') continue;
        const chord = near(frame) ?? chords[chords.push({seconds: frame / framesPerSecond - musicStart, pitch: 60}) - 1];
        Object.assign(chord, {cue: kind, pitch: pitch ?? chord.pitch});
    }
    return chords.sort((a, b) => a.seconds - b.seconds);
}

/** The notes around the playhead, each a button that adds or removes its hit. One is filled only if he does hit it. */
export class NoteRow {
    readonly #holder = box('notes');
    readonly #studio: Studio;
    readonly #playback: Playback;
    #shown: {ride: Ride; chords: Chord[]} | null = null;
    #fromSeconds = -1;
    #spanSeconds = 1;

    constructor(studio: Studio, playback: Playback) {
        this.#studio = studio;
        this.#playback = playback;
        new ResizeObserver(() => this.#draw()).observe(this.#holder);
        studio.ride.watch(() => this.#draw());
        studio.project.watch(() => this.#draw());
        playback.seconds.watch(seconds => {
            const share = (seconds - this.#fromSeconds) / this.#spanSeconds;
            if (share < 0 || share > 0.9) this.#draw();
            else this.#holder.style.setProperty('--playhead', `${share}`);
        });
    }

    #draw(): void {
        const holder = this.#holder;
        const ride = this.#studio.ride.value;
        if (!ride || holder.closest('[hidden]')) return;
        if (this.#shown?.ride !== ride) this.#shown = {ride, chords: chordsOf(ride)};
        const now = this.#playback.seconds.value;
        this.#spanSeconds = Math.max(1.5, holder.clientWidth / pxPerSecond);
        if (now < this.#fromSeconds || now > this.#fromSeconds + 0.9 * this.#spanSeconds) this.#fromSeconds = now - 0.1 * this.#spanSeconds;

        const musicStart = ride.outline.musicStart ?? 0;
        const shareOf = (seconds: number): number => (seconds + musicStart - this.#fromSeconds) / this.#spanSeconds;
        const chords = this.#shown.chords.filter(({seconds}) => shareOf(seconds) > 0.01 && shareOf(seconds) < 0.99);
        const low = Math.min(...chords.map(({pitch}) => pitch));
        const range = Math.max(7, ...chords.map(({pitch}) => pitch - low));
        const focused = holder.contains(document.activeElement) ? (document.activeElement as HTMLButtonElement).value : null;
        const buttons = chords.map(chord => {
            const note = this.#buttonFor(chord, musicStart);
            note.style.setProperty('--across', `${shareOf(chord.seconds)}`);
            note.style.setProperty('--up', `${(chord.pitch - low) / range}`);
            return note;
        });
        holder.replaceChildren(...buttons);
        if (focused) (buttons.find(note => note.value === focused) ?? buttons.at(0))?.focus({preventScroll: true});
        holder.style.setProperty('--playhead', `${(now - this.#fromSeconds) / this.#spanSeconds}`);
    }

    #buttonFor({seconds, pitch, cue}: Chord, musicStart: number): HTMLButtonElement {
        const studio = this.#studio;
        const isHit = cue === 'landing' || cue === 'bump';
        const wish = wishFor(studio.project.value.directions, seconds);
        const isUnmet = wish !== undefined && (wish.word === 'land') !== isHit;
        const state = !isUnmet ? '' : studio.isInStep ? 'refused' : 'pending';
        const name = `${pitchNames[pitch % 12]}${Math.floor(pitch / 12) - 1} at ${clockTime(seconds + musicStart, 2)}`;
        const ariaLabel = state === 'refused' ? `${name}, not done` : name;
        const onclick = (): void => studio.change({directions: clicked(studio.project.value.directions, seconds, isHit)});
        const className = [cue === 'takeoff' && 'takeoff', wish && 'wished', state].filter(Boolean).join(' ');
        const note = make('button', {onclick, ariaLabel, title: ariaLabel, className, value: `${seconds}`, ariaPressed: String(isHit)});
        note.style.setProperty('--colour', `var(--pitch-${pitch % 12})`);
        return note;
    }
}
