// Mixes a recording's channels as src/media/decoder.cpp does, so that the page and a video sound alike.

/** The third channel is the centre, and the rest lean to either side by turns. */
function shareOf(channel: number, side: number): number {
    if (channel < 2) return channel === side ? 1 : 0;
    return channel === 2 || channel % 2 === side ? 0.7 : 0.35;
}

/** With one channel or two. */
export function atMostStereo(sound: AudioBuffer): AudioBuffer {
    if (sound.numberOfChannels <= 2) return sound;
    const stereo = new AudioBuffer({length: sound.length, sampleRate: sound.sampleRate, numberOfChannels: 2});
    for (const side of [0, 1]) {
        const shares = Array.from({length: sound.numberOfChannels}, (_, channel) => shareOf(channel, side));
        const total = shares.reduce((a, b) => a + b);
        const mix = stereo.getChannelData(side);
        shares.forEach((share, channel) => {
            const samples = sound.getChannelData(channel);
            for (let i = 0; i < mix.length; ++i) mix[i] += (samples[i] * share) / total;
        });
    }
    return stereo;
}

/** Left and right by turns. Channels in opposite phase would cancel, so where they are, one is turned over. */
export function interleaved(stereo: AudioBuffer): Int16Array<ArrayBuffer> {
    const blockSamples = 2 ** 16;
    const [left, right] = [0, 1].map(channel => stereo.getChannelData(channel));
    const samples = new Int16Array(2 * stereo.length);
    for (let start = 0, polarity = 1; start < stereo.length; start += blockSamples) {
        const end = Math.min(start + blockSamples, stereo.length);
        let [kept, flipped] = [0, 0];
        for (let i = start; i < end; ++i) {
            kept += (left[i] + polarity * right[i]) ** 2;
            flipped += (left[i] - polarity * right[i]) ** 2;
        }
        if (flipped > 4 * kept) polarity = -polarity;
        for (let i = start; i < end; ++i) {
            samples[2 * i] = 32767 * Math.max(-1, Math.min(left[i], 1));
            samples[2 * i + 1] = 32767 * Math.max(-1, Math.min(polarity * right[i], 1));
        }
    }
    return samples;
}
