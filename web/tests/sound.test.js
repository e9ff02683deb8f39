// The player and the video export without the page, served by Vite's development server.
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {createServer} from 'vite';
import {afterAll, beforeAll, expect, test} from 'vitest';

import {midiOfEvents, ticksPerBeat} from '../../tests/support/midi.js';
import {projectFile} from '../../tests/support/program.js';
import {assertNear, framesOf, levelsOf, onsetSeconds, peakBetween, peakOf, probe} from '../../tests/support/video.js';
import {launchChromium} from './support/browsers.js';
import {openTab, scratch} from './support/tab.js';

/** Five short, dry notes, at 0, 0.5, 1, 1.5 and 2 s. */
const tap = [0, 0x90, 72, 100, 8, 0x80, 72, 0, ticksPerBeat - 8, 0xb0, 91, 0];
const taps = [...midiOfEvents([0, 0xb0, 91, 0, ...Array(5).fill(tap).flat()])];

let browser, server;

beforeAll(async () => {
    browser = await launchChromium();
    server = await createServer({root: projectFile('web'), logLevel: 'warn', server: {host: '127.0.0.1', hmr: false}});
    await server.listen();
});

afterAll(() => Promise.all([browser.close(), server.close()]));

async function openModules() {
    const [url] = server.resolvedUrls.local;
    const tab = await openTab(browser, url);
    const body = `<link rel="icon" href="data:,"><script type="module">
        import {SongPlayer} from '/src/sound/index.ts';
        import {exportAudio, exportVideo} from '/src/export/index.ts';
        Object.assign(window, {SongPlayer, exportAudio, exportVideo});</script>`;
    await tab.route(url, route => route.fulfill({contentType: 'text/html', body}));
    await tab.goto(url);
    await tab.mouse.click(1, 1);
    return tab;
}

/** Plays a stretch of the ride, and gives the times of the ride at which notes reached the output. */
async function listen({midi, clicks, placement, rate = 1, muted = false, fromSeconds, toSeconds}) {
    const ear = `registerProcessor('ear', class extends AudioWorkletProcessor {
        loudSeconds = -1;
        process([[samples = []]]) {
            const index = samples.findIndex(sample => Math.abs(sample) > 0.015);
            if (index < 0) return true;
            if (currentTime - this.loudSeconds > 0.05) this.port.postMessage(currentTime + index / sampleRate);
            this.loudSeconds = currentTime;
            return true;
        }
    });`;
    let output;
    const connect = GainNode.prototype.connect;
    GainNode.prototype.connect = function (destination) {
        output = this; // The player's volume is the last node before the loudspeakers.
        return connect.call(this, destination);
    };
    const player = await window.SongPlayer.create();
    const {context} = output;
    await context.audioWorklet.addModule(URL.createObjectURL(new Blob([ear], {type: 'text/javascript'})));
    const onsets = [];
    output.connect(new AudioWorkletNode(context, 'ear')).port.onmessage = ({data}) => onsets.push(data);

    Object.assign(player, {rate, muted});
    if (clicks) {
        const sound = new AudioBuffer({length: 96_000, sampleRate: 48_000});
        for (const seconds of clicks) sound.getChannelData(0).fill(0.5, seconds * 48_000, seconds * 48_000 + 200);
        placement.recording = {sound, offsetSeconds: clicks[0]};
    }
    await player.load(Uint8Array.from(midi), placement);
    player.seek(fromSeconds);
    player.play();
    // The context's time that was being heard when the ride's time was 0, by each look at the two.
    const zeros = [];
    while (player.rideSeconds < toSeconds) {
        await new Promise(resolve => setTimeout(resolve, 10));
        const {contextTime, performanceTime} = context.getOutputTimestamp();
        zeros.push(contextTime + (performance.now() - performanceTime) / 1000 - player.rideSeconds / rate);
    }
    const zero = zeros.sort((a, b) => a - b)[zeros.length >> 1];
    return onsets.map(seconds => (seconds - zero) * rate).filter(seconds => seconds < toSeconds);
}

test.each([
    ['after a run-up', {placement: {musicStartSeconds: 0.3}, fromSeconds: 0, toSeconds: 1.6}, [0.3, 0.8, 1.3]],
    ['at half speed', {placement: {musicStartSeconds: 0}, rate: 0.5, fromSeconds: 1, toSeconds: 1.8}, [1, 1.5]],
    [
        'an excerpt, and on past it',
        {placement: {musicStartSeconds: -0.2, fromSeconds: 1, toSeconds: 1.5}, fromSeconds: 0, toSeconds: 2.1},
        [0.8, 1.3],
    ],
    ['muted', {placement: {musicStartSeconds: 0.3}, muted: true, fromSeconds: 0, toSeconds: 0.6}, []],
])('notes sound when the clock says so: %s', async (_, playing, expected) => {
    const heard = await (await openModules()).evaluate(listen, {midi: taps, ...playing});
    expect(heard).toHaveLength(expected.length);
    heard.forEach((seconds, i) => assertNear(seconds, expected[i], 0.025));
});

test('so does a recording, from its offset', async () => {
    const placement = {musicStartSeconds: 0.3};
    const heard = await (await openModules()).evaluate(listen, {midi: [], clicks: [1, 1.5], placement, fromSeconds: 0, toSeconds: 1.1});
    expect(heard).toHaveLength(2);
    heard.forEach((seconds, i) => assertNear(seconds, [0.3, 0.8][i], 0.025));
});

test('an excerpt of a recording leaves out what is before and after it', async () => {
    const placement = {musicStartSeconds: 0.2, fromSeconds: 0.3, toSeconds: 0.6};
    const playing = {midi: [], clicks: [0.1, 0.6, 1.4], placement, fromSeconds: 0, toSeconds: 1.7};
    const heard = await (await openModules()).evaluate(listen, playing);
    expect(heard).toHaveLength(1);
    assertNear(heard[0], 0.7, 0.025);
});

test('drums and instruments sound the same on any port and channel', async () => {
    const tab = await openModules();
    const soundOf = (setUp, channel) =>
        tab.evaluate(async midi => {
            const wave = await window.exportAudio({midiBytes: Uint8Array.from(midi), musicStartSeconds: 0}, 0.1);
            return new Uint8Array(await wave.arrayBuffer()).join();
        }, [...midiOfEvents([...setUp, 0, 0x90 + channel, 60, 100, 48, 0x80 + channel, 60, 0])]);
    const secondPort = [0, 0xff, 0x21, 1, 1];
    const [piano, drums] = [await soundOf([], 0), await soundOf([], 9)];
    const others = [await soundOf(secondPort, 0), await soundOf(secondPort, 9), await soundOf([0, 0xb3, 0, 127], 3)];
    expect(others.map(sound => [piano, drums].indexOf(sound))).toEqual([0, 1, 1]);
});

test("a video's sound fades with its picture", async () => {
    const bytes = await (await openModules()).evaluate(async () => {
        const sound = new AudioBuffer({length: 240_000, sampleRate: 48_000});
        sound.getChannelData(0).set(Float32Array.from({length: sound.length}, (_, i) => Math.sin(i / 10)));
        const song = {midiBytes: new Uint8Array(), musicStartSeconds: 0, recording: {sound, offsetSeconds: 0}};
        const request = {width: 160, height: 90, fps: 5, fromSeconds: 0, toSeconds: 4, drawFrame() {}, song, fades: true};
        return [...new Uint8Array(await (await window.exportVideo(request)).arrayBuffer())];
    });
    const path = join(scratch(), 'ride.mp4');
    writeFileSync(path, Uint8Array.from(bytes));
    const levels = levelsOf(path);
    for (const [seconds, level] of [[2.9, 0.84], [3.5, 0.42], [3.9, 0.08]]) assertNear(peakBetween(levels, seconds, seconds + 0.02), level, 0.06);
});

test('a bad song is refused with its cause, and one that is overruled is not', async () => {
    const tab = await openModules();
    const outcomes = await tab.evaluate(async () => {
        const player = await window.SongPlayer.create();
        const load = () => player.load(new Uint8Array(20), {musicStartSeconds: 0}).catch(error => error.message);
        return Promise.all([load(), load()]);
    });
    expect(outcomes).toEqual([undefined, expect.stringContaining('MIDI')]);
});

test('an exported video has H.264 and normalised AAC, in step', async () => {
    const tab = await openModules();
    const {bytes, shares} = await tab.evaluate(async midi => {
        const seen = [];
        const video = await window.exportVideo({
            ...{width: 160, height: 90, fps: 40, fromSeconds: 1, toSeconds: 3.5},
            song: {midiBytes: Uint8Array.from(midi), musicStartSeconds: 0.75},
            drawFrame(context, rideSeconds) {
                context.fillStyle = rideSeconds < 2.74 ? 'black' : 'white';
                context.fillRect(0, 0, 160, 90);
            },
            onProgress: share => seen.push(share),
        });
        return {bytes: [...new Uint8Array(await video.arrayBuffer())], shares: seen};
    }, taps);
    const path = join(scratch(), 'ride.mp4');
    writeFileSync(path, Uint8Array.from(bytes));

    expect(probe(path)).toMatchObject({video: {codec_name: 'h264', nb_frames: '100'}, audio: {codec_name: 'aac'}});
    expect(framesOf(path).findIndex(frame => frame[0] > 128)).toBe(70);
    const levels = levelsOf(path);
    assertNear(peakOf(levels), 0.84, 0.08);
    for (const seconds of [0.25, 1.75]) assertNear(onsetSeconds(levels, seconds - 0.08, seconds + 0.1), seconds, 0.015);
    expect(shares).toEqual([...shares].sort((a, b) => a - b));
    expect(shares.at(-1)).toBeCloseTo(1);
});

test('an export can be cancelled, and one too long is refused', async () => {
    const tab = await openModules();
    const outcome = await tab.evaluate(async () => {
        const cancelling = new AbortController();
        let frames = 0;
        const drawFrame = () => ++frames === 5 && cancelling.abort();
        const request = {width: 160, height: 90, fps: 40, fromSeconds: 0, drawFrame, signal: cancelling.signal};
        const long = await window.exportVideo({...request, toSeconds: 1201}).catch(error => error.message);
        const cancelled = await window.exportVideo({...request, toSeconds: 60}).catch(error => error.name);
        return {long, cancelled, frames};
    });
    expect(outcome).toEqual({long: expect.stringContaining('20 minutes'), cancelled: 'AbortError', frames: 5});
});
