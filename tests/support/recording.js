import {ffmpeg} from './video.js';

export const tunePitches = [60, 67, 64, 72, 65, 74, 62, 71];

/** Saves plucked tones at those pitches, half a second apart from `firstSeconds`, in the format that the name gives. */
export function recordTune(path, firstSeconds, ...moreInputs) {
    const tones = tunePitches.map((pitch, i) => {
        const age = `(t-${firstSeconds + i / 2})`;
        return `if(gte(${age},0),0.4*exp(-12*${age})*sin(2*PI*${440 * 2 ** ((pitch - 69) / 12)}*${age}))`;
    });
    ffmpeg('-f', 'lavfi', '-i', `aevalsrc='${tones.join('+')}':d=${firstSeconds + 4.5}`, ...moreInputs, path);
}
