import {framesPerSecond} from '../core';
import type {Ride} from '../model/ride';
import {verdictOf} from '../model/verdict';
import {box, icon, make} from '../ui/dom';
import {capitalised, clockTime} from '../words';

/** He is seen coming up to the trouble. */
const leadSeconds = 1;

export function showVerdict(ride: Ride, figures: readonly string[], seek: (seconds: number) => void): void {
    const {ok, headline, counts, troubles, warnings} = verdictOf(ride, figures);
    const links = troubles.map(({label, frame, why}) => {
        const seconds = frame / framesPerSecond;
        const link = make('button', {onclick: () => seek(seconds - leadSeconds)}, `${label} at ${clockTime(seconds)}`);
        return why ? make('p', {}, link, ` ${capitalised(why)}.`) : link;
    });
    box('verdict').replaceChildren(
        make('strong', {className: ok ? 'good' : 'bad'}, icon(ok ? 'tick' : 'warning'), headline),
        ...counts.map(count => make('span', {className: 'roomy'}, count)),
        ...links,
        ...warnings.map(warning => make('p', {}, `${capitalised(warning)}.`)),
    );
}
