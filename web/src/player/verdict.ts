import {type CheckReport, framesPerSecond} from '../core';
import {verdictOf} from '../model/verdict';
import {box, icon, make} from '../ui/dom';
import {capitalised, clockTime} from '../ui/words';

/** He is seen coming up to the trouble. */
const leadSeconds = 1;

export function showVerdict(report: CheckReport, figures: readonly string[], seek: (seconds: number) => void): void {
    const {ok, headline, counts, troubles, warnings} = verdictOf(report, figures);
    const links = troubles.map(({label, frame}) => {
        const seconds = frame / framesPerSecond;
        return make('button', {onclick: () => seek(seconds - leadSeconds)}, `${label} at ${clockTime(seconds)}`);
    });
    box('verdict').replaceChildren(
        make('strong', {className: ok ? 'good' : 'bad'}, icon(ok ? 'tick' : 'warning'), headline),
        ...counts.map(count => make('span', {}, count)),
        ...links,
        ...warnings.map(warning => make('p', {}, `${capitalised(warning)}.`)),
    );
}
