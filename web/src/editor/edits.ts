import {type DraftCue, framesPerSecond, type Note} from '../core';

/** Notes this close are struck together, and share a landing. */
const chordSeconds = 0.035;

/** About as long as a set piece lasts. */
const pieceSeconds = 104 / framesPerSecond;

/** How long the planner makes a figure that is asked for, unless another request cuts it short. */
export const figureSeconds = 10;

/** One note for each chord: its time, and its top pitch. */
export function chordsOf(notes: readonly Note[]): {seconds: number; pitch: number}[] {
    const chords: {seconds: number; pitch: number}[] = [];
    for (const {onsetSeconds, pitch} of notes) {
        const last = chords.at(-1);
        if (last && onsetSeconds - last.seconds < chordSeconds) last.pitch = Math.max(last.pitch, pitch);
        else chords.push({seconds: onsetSeconds, pitch});
    }
    return chords;
}

export function cueOn(cues: readonly DraftCue[], seconds: number, rider: number): DraftCue | undefined {
    return cues.find(cue => cue.rider === rider && Math.abs(cue.time - seconds) < chordSeconds);
}

/**
 * The cues after a click on a note. Without a `move` it adds or removes the landing; with one it asks for that set
 * piece from there, or stops asking. `lengthOf` gives the seconds that a cue's move needs, where they are known.
 */
export function clicked(
    cues: readonly DraftCue[],
    seconds: number,
    rider: number,
    move?: string,
    lengthOf: (cue: DraftCue) => number = () => 0,
): DraftCue[] {
    const old = cueOn(cues, seconds, rider);
    const others = cues.filter(cue => cue !== old);
    const landing = old?.kind === 'landing' ? old : undefined;
    if (landing && !move) return others;
    const cue: DraftCue = {time: seconds, kind: 'landing', rider, ...landing, move: landing?.move === move ? undefined : move};
    if (!cue.move) return [...others, cue].sort((a, b) => a.time - b.time);

    // What was asked for just before or after would overlap it.
    const reachOf = (other: DraftCue): number => Math.max(pieceSeconds, lengthOf(other.time < seconds ? other : cue));
    const yields = (other: DraftCue): boolean => other.rider === rider && Math.abs(other.time - seconds) < reachOf(other);
    const kept = others
        .filter(other => !(yields(other) && other.kind === 'takeoff' && other.time > seconds))
        .map(other => (yields(other) ? {...other, move: undefined} : other));
    return [...kept, cue].sort((a, b) => a.time - b.time);
}
