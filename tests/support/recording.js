import {Buffer} from 'node:buffer';
import {writeFileSync} from 'node:fs';

import {ffmpeg} from './video.js';

export const tunePitches = [60, 67, 64, 72, 65, 74, 62, 71];

/** Saves plucked tones, in the format that the name gives. */
export function recordTones(path, pitches, times, ...moreInputs) {
    const tones = pitches.map((pitch, i) => {
        const age = `(t-${times[i]})`;
        return `if(gte(${age},0),0.4*exp(-12*${age})*sin(2*PI*${440 * 2 ** ((pitch - 69) / 12)}*${age}))`;
    });
    ffmpeg('-f', 'lavfi', '-i', `aevalsrc='${tones.join('+')}':d=${times.at(-1) + 1}`, ...moreInputs, path);
}

/** At the tune's pitches, half a second apart from `firstSeconds`. */
export function recordTune(path, firstSeconds, ...moreInputs) {
    recordTones(path, tunePitches, tunePitches.map((_, i) => firstSeconds + i / 2), ...moreInputs);
}

/** Saves a WAV file with that recording's first three seconds in one of its channels, and silence in the rest. */
export function recordInOneChannel(source, path, channel, channelCount) {
    const raw = ['-f', 's16le', '-ar', '8000'];
    const mono = ffmpeg('-i', source, '-t', '3', ...raw, '-ac', '1', '-');
    const frames = Buffer.alloc(mono.length * channelCount);
    for (let at = 0; at < mono.length; at += 2) mono.copy(frames, at * channelCount + 2 * channel, at, at + 2);
    writeFileSync(`${path}.raw`, frames);
    ffmpeg(...raw, '-ac', `${channelCount}`, '-i', `${path}.raw`, '-c', 'copy', path);
}
