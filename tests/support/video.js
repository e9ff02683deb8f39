import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';

export const samplesPerSecond = 48000;

function outputOf(command, args) {
    const {status, stdout, stderr, error} = spawnSync(command, ['-v', 'error', ...args], {maxBuffer: 2 ** 30});
    assert.ifError(error);
    assert.equal(status, 0, String(stderr));
    return stdout;
}

export const ffmpeg = (...args) => outputOf('ffmpeg', args);

export function probe(path) {
    const {format, streams} = JSON.parse(outputOf('ffprobe', ['-show_format', '-show_streams', '-of', 'json', path]));
    const [video, audio] = ['video', 'audio'].map(type => streams.find(stream => stream.codec_type === type));
    return {format, video, audio};
}

/** Each as bytes of red, green and blue, converted as the file's tags ask. */
export function framesOf(path) {
    const {width, height} = probe(path).video;
    const exact = ['-vf', 'scale=flags=accurate_rnd+full_chroma_int', '-vsync', 'passthrough'];
    const bytes = ffmpeg('-i', path, ...exact, '-f', 'rawvideo', '-pix_fmt', 'rgb24', '-');
    const size = 3 * width * height;
    return Array.from({length: bytes.length / size}, (_, i) => bytes.subarray(i * size, (i + 1) * size));
}

/** The size of each sample, in the louder channel. */
export function levelsOf(path) {
    const samples = new Float32Array(Uint8Array.from(ffmpeg('-i', path, '-vn', '-f', 'f32le', '-')).buffer);
    const level = (_, i) => Math.max(Math.abs(samples[2 * i]), Math.abs(samples[2 * i + 1]));
    return Float32Array.from({length: samples.length / 2}, level);
}

export const peakOf = levels => levels.reduce((a, b) => Math.max(a, b), 0);

/** When the sound first reaches a tenth of its peak between those times. */
export function onsetSeconds(levels, fromSeconds = 0, toSeconds = Infinity) {
    const first = Math.round(fromSeconds * samplesPerSecond);
    const part = levels.subarray(first, Math.min(toSeconds * samplesPerSecond, levels.length));
    const threshold = peakOf(part) / 10;
    return (first + part.findIndex(level => level > threshold)) / samplesPerSecond;
}

export function assertNear(actual, expected, tolerance) {
    assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

export const peakBetween = (levels, fromSeconds, toSeconds) =>
    peakOf(levels.subarray(fromSeconds * samplesPerSecond, toSeconds * samplesPerSecond));
