import type {CheckReport, Cue} from '../core';
import {kindName} from '../ui/words';

export interface Verdict {
    /** Nobody crashes but on cue, and every cue that the track claims is met. */
    ok: boolean;
    headline: string;
    /** "120 landings" and the like. */
    counts: string[];
    /** In order of time. */
    troubles: {label: string; frame: number}[];
    warnings: string[];
}

function counted(count: number, noun: string): string {
    return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function verdictOf(report: CheckReport, figures: readonly string[]): Verdict {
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
    const misses = [...cues.filter(cue => !cue.met), ...missed].map(({kind, frame}) => ({
        label: `Missed ${kindName(kind)}`,
        frame,
    }));
    const uncued = crashes.length > 0 ? 'The ride has a crash' : 'No crash';
    return {
        ok,
        headline: asked > 0 ? `${met.length.toLocaleString('en')} of ${counted(asked, 'cue')} met` : uncued,
        counts: [
            ...count('landing', cue => cue.kind === 'landing'),
            ...count('bump', cue => cue.kind === 'bump'),
            ...count('take-off', cue => cue.kind === 'takeoff'),
            ...count('figure', cue => figures.includes(cue.kind)),
            ...count('set piece', cue => cue.endFrame !== undefined && !figures.includes(cue.kind)),
            counted(lines, 'line'),
            ...(asked > 0 ? [] : [`physics: ${physics.replaceAll(',', ', ')}`]),
        ],
        troubles: [...crashes, ...misses].sort((a, b) => a.frame - b.frame),
        warnings: [...warnings, ...portabilityFaults],
    };
}
