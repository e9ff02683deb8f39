/** M:SS, or H:MM:SS from an hour on, rounded down to so many decimals. */
export function clockTime(seconds: number, decimals = 0): string {
    const scale = 10 ** decimals;
    // The margin keeps a time such as 0.29 from losing its last digit to rounding.
    const ticks = Math.floor(Math.max(seconds, 0) * scale + 1e-6);
    const whole = Math.floor(ticks / scale);
    const padded = (value: number, digits = 2): string => String(value).padStart(digits, '0');
    const minutes = Math.floor(whole / 60);
    const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes % 60)}`;
    return `${start}:${padded(whole % 60)}${decimals > 0 ? `.${padded(ticks % scale, decimals)}` : ''}`;
}

/** A kind of cue as it reads in a sentence, from its name in a saved track. */
export function kindName(kind: string): string {
    return kind === 'takeoff' ? 'take-off' : kind.replaceAll('-', ' ');
}

export function kindTitle(kind: string): string {
    return capitalised(kindName(kind));
}

export function capitalised(text: string): string {
    return text.charAt(0).toUpperCase() + text.slice(1);
}

export function directionName({word, value}: {word: string; value?: string}): string {
    const own: Record<string, string> = {'land': 'hit', 'rest': 'no hit', 'new-take': 'another take'};
    return `${own[word] ?? kindName(word)}${!value ? '' : word === 'text' ? ` “${value}”` : ` ${value}`}`;
}
