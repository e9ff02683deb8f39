import {type Cue, framesPerSecond} from '../core';
import {directionName, kindName} from '../words';
import type {RiddenTrack} from './ride';

export interface Verdict {
    /** Nobody crashes but on cue, and all that was claimed or asked for is done. */
    ok: boolean;
    headline: string;
    /** "120 landings" and the like. */
    counts: string[];
    /** In order of time. */
    troubles: {label: string; frame: number; why?: string}[];
    warnings: string[];
}

function counted(count: number, noun: string): string {
    return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function verdictOf({report, summary, outline}: RiddenTrack, figures: readonly string[]): Verdict {
    const {ok, cues, missed, riders, lines, physics, warnings, portabilityFaults} = report;
    const met = cues.filter(cue => cue.met);
    const asked = cues.length + missed.length;
    const count = (noun: string, test: (cue: Cue) => boolean): string[] => {
        const found = met.filter(test).length;
        return found > 0 ? [counted(found, noun)] : [];
    };
    const crashes = riders.flatMap(({crashFrame: frame}, index) =>
        frame === null || met.some(cue => cue.kind === 'crash' && cue.rider === index) ? [] : [{label: riders.length > 1 ? `Rider ${index + 1} crashes` : 'Crash', frame}],
    );
    const {from, to} = outline.settings ?? {};
    const unmet = summary?.unmetDirections ?? [];
    const refusals = unmet
        .filter(direction => (direction.to ?? direction.from) >= Number(from || 0) && direction.from <= Number(to || Infinity))
        .map(direction => ({
            label: `Not done: ${directionName(direction)}`,
            frame: Math.round((direction.from + (outline.musicStart ?? 0)) * framesPerSecond),
            why: `${direction.cause}; ${direction.help}`,
        }));
    const misses = [...cues.filter(cue => !cue.met), ...missed]
        .filter(({kind}) => !unmet.some(({word}) => word === kind))
        .map(({kind, frame}) => ({label: `Missed ${kindName(kind)}`, frame}));
    const refused = refusals.length > 0 ? `, and ${counted(refusals.length, 'direction')} not done` : '';
    const unused = unmet.length - refusals.length;
    const uncued = crashes.length > 0 ? 'The ride has a crash' : 'No crash';
    return {
        ok: ok && refusals.length === 0,
        headline: asked > 0 ? `${met.length.toLocaleString('en')} of ${counted(asked, 'cue')} met${refused}` : uncued,
        counts: [
            ...count('landing', cue => cue.kind === 'landing'),
            ...count('bump', cue => cue.kind === 'bump'),
            ...count('take-off', cue => cue.kind === 'takeoff'),
            ...count('figure', cue => figures.includes(cue.kind)),
            ...count('set piece', cue => cue.endFrame !== undefined && !figures.includes(cue.kind)),
            counted(lines, 'line'),
            ...(unused > 0 ? [`${counted(unused, 'direction')} outside the clip`] : []),
            ...(asked > 0 ? [] : [`physics: ${physics.replaceAll(',', ', ')}`]),
        ],
        troubles: [...crashes, ...misses, ...refusals].sort((a, b) => a.frame - b.frame),
        warnings: [...warnings, ...(summary?.warnings ?? []), ...portabilityFaults.map(fault => `the desktop Line Rider programs may ride this track differently, since ${fault}`)],
    };
}
