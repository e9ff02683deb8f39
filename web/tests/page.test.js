// The built page, used as a visitor would: by the roles and labels of its controls.
import {Buffer} from 'node:buffer';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {afterAll, beforeAll, expect, test} from 'vitest';

import {midiOf} from '../../tests/support/midi.js';
import {projectFile, run, succeed} from '../../tests/support/program.js';
import {assertNear, ffmpeg, levelsOf, onsetSeconds, probe} from '../../tests/support/video.js';
import {hostSite, launchChromium} from './support/chromium.js';
import {openTab, scratch} from './support/tab.js';
import {digestOf, Visitor} from './support/visitor.js';

const ownSong = readFileSync(projectFile('songs/can-can.mid'));

let browser, site;

beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), hostSite()]);
});

afterAll(() => Promise.all([browser.close(), site.close()]));

async function arrive(address = '', options = {}) {
    const tab = await openTab(browser, site.url, options);
    await tab.goto(new URL(address, site.url).href);
    return new Visitor(tab);
}

async function arriveAtRide(address, options) {
    const visitor = await arrive(address, options);
    await visitor.awaitRide();
    return visitor;
}

/** Of the track that the command line makes of a bundled song. */
function nativeDigest(song, ...flags) {
    const path = join(scratch(), 'native.track.json');
    succeed(['plan', projectFile(`songs/${song}.mid`), '-o', path, ...flags]);
    return digestOf(path);
}

test("it opens on the demo song, and saves the command line's track byte for byte", async () => {
    const visitor = await arriveAtRide();
    const native = nativeDigest('mountain-king');
    expect(await visitor.trackDigest()).toBe(native);
    expect(await visitor.verdict()).toMatch(/\d+ of \d+ cues met.*\d+ landings/s);
});

test('one click plays, and the picture moves until it is paused', async () => {
    const visitor = await arriveAtRide();
    const first = await visitor.picture();
    await visitor.press('Watch the ride');
    await expect.poll(() => visitor.seconds()).toBeGreaterThan(1);
    await visitor.press('Pause');
    const [paused, picture] = [await visitor.seconds(), await visitor.picture()];
    expect(picture).not.toBe(first);
    await visitor.tab.waitForTimeout(300);
    expect([await visitor.seconds(), await visitor.picture()]).toEqual([paused, picture]);
});

test('the ride plays while the SoundFont is still on its way', async () => {
    const tab = await openTab(browser, site.url);
    const asked = new Promise(resolve => tab.route('**/*.sf2', resolve));
    await tab.goto(site.url);
    const visitor = new Visitor(tab);
    await visitor.press('Watch the ride');
    await asked;
    await expect.poll(() => visitor.seconds()).toBeGreaterThan(0.5);
});

test('a click on the timeline seeks, and keys step, mute, slow down and play', async () => {
    const visitor = await arriveAtRide();
    const {tab} = visitor;
    const {duration} = JSON.parse(readFileSync(await visitor.saveTrack(), 'utf8'));
    await tab.getByRole('slider', {name: 'Timeline'}).click();
    assertNear(await visitor.seconds(), duration / 40 / 2, 0.5);

    for (const key of ['Home', 'ArrowRight', '.', '.', '.', ',', 'm', '2']) await tab.keyboard.press(key);
    assertNear(await visitor.seconds(), 5.05, 0.011);
    expect(await tab.getByRole('button', {name: 'Mute', pressed: true}).count()).toBe(1);
    expect(await tab.getByRole('radio', {name: '½×'}).isChecked()).toBe(true);
    await tab.keyboard.press('Space');
    await expect.poll(() => visitor.seconds()).toBeGreaterThan(5.3);
});

test('a changed song and settings plan again, and the link gives the same ride', async () => {
    const visitor = await arriveAtRide();
    await visitor.tab.getByRole('combobox', {name: 'Song'}).selectOption('fur-elise');
    await visitor.tab.waitForURL(/song=fur-elise/);
    await visitor.press('Calm');
    await visitor.press('New take');
    await visitor.tab.waitForURL(/take=2/);
    const native = nativeDigest('fur-elise', '--preset', 'calm', '--take', '2');
    expect(await visitor.trackDigest()).toBe(native);

    const friend = await arriveAtRide(visitor.tab.url());
    expect(await friend.trackDigest()).toBe(native);
});

test('planning can be cancelled, which keeps the ride', async () => {
    const visitor = await arriveAtRide();
    const before = await visitor.trackDigest();
    // The planner's script never arrives, so there is always time to cancel.
    await visitor.tab.route('**/ride-worker*', () => {});
    await visitor.press('New take');
    await visitor.tab.getByLabel('Planning the ride').waitFor();
    await visitor.press('Cancel');
    await visitor.tab.getByRole('progressbar').waitFor({state: 'hidden'});
    expect(await visitor.tab.getByRole('textbox', {name: 'Take'}).inputValue()).toBe('1');
    expect(await visitor.trackDigest()).toBe(before);
});

test('a switch goes between the tune and a number of landings', async () => {
    const {tab} = await arriveAtRide('?landings=2.5');
    const tune = tab.getByRole('checkbox', {name: 'Follow the tune'});
    expect(await tune.isChecked()).toBe(false);
    await tune.click();
    await tab.waitForURL(url => !url.searchParams.has('landings'));
    expect(await tab.getByRole('slider', {name: 'Landings a second'}).getAttribute('aria-valuetext')).toBe('Tune');
    await tune.click();
    await tab.waitForURL(/landings=2\.5/);
});

test('the set pieces unfold, and are chosen one by one or all at once', async () => {
    const visitor = await arriveAtRide('?to=5');
    const {tab} = visitor;
    const pieces = tab.getByRole('group', {name: 'Set pieces'});
    await pieces.getByText(/^(\d+) of \1$/).click();
    await visitor.press('None');
    await tab.waitForURL(/set-pieces=none/);
    await pieces.getByRole('checkbox', {name: 'Double loop'}).check();
    await tab.waitForURL(/set-pieces=double-loop(&|$)/);
    await pieces.getByText(/^1 of \d+$/).waitFor();
    await visitor.press('All');
    await tab.waitForURL(url => !url.searchParams.has('set-pieces'));
    expect(await pieces.getByRole('checkbox', {checked: false}).count()).toBe(0);
});

test('a dropped MIDI file is planned, and its link asks for it by name', async () => {
    const name = '<img src=x> & "mine".mid';
    const visitor = await arriveAtRide('?landings=2.5');
    await visitor.drop(name, ownSong);
    await visitor.tab.waitForURL(/file=/);
    const native = nativeDigest('can-can', '--landings', '2.5');
    expect(await visitor.trackDigest()).toBe(native);

    const friend = await arrive(visitor.tab.url());
    await friend.tab.getByRole('main').getByText(name).waitFor();
    const choosing = friend.tab.waitForEvent('filechooser');
    await friend.press('Choose that file');
    await (await choosing).setFiles({name, mimeType: 'audio/midi', buffer: ownSong});
    expect(await friend.trackDigest()).toBe(native);
});

test('a dropped track is ridden, and its crash is a click away', async () => {
    const path = projectFile('tests/ride/tracks/crash.track.json');
    const visitor = await arriveAtRide();
    await visitor.drop('crash.track.json', readFileSync(path));
    await visitor.tab.waitForURL(/file=crash/);
    expect(await visitor.verdict()).toContain('The ride has a crash');
    await visitor.press(/^Crash at/);
    const [{crashFrame}] = JSON.parse(run(['check', path, '--json']).stdout).riders;
    assertNear(await visitor.seconds(), Math.max(crashFrame / 40 - 1, 0), 0.011);
    expect(await visitor.trackDigest()).toBe(digestOf(path));
});

test('a bad file gets a message, and leaves the ride alone', async () => {
    const visitor = await arriveAtRide();
    const [track, address] = [await visitor.trackDigest(), visitor.tab.url()];
    const files = {'prose.mid': 'Not music.', 'empty.mid': '', 'cut.track.json': '{"lines": [', 'silent.mid': midiOf([])};
    for (const [name, contents] of Object.entries(files)) {
        await visitor.drop(name, Buffer.from(contents));
        await expect.poll(() => visitor.alerts()).toMatch(new RegExp(`Cannot open ${name}: \\w+`));
    }
    expect([await visitor.trackDigest(), visitor.tab.url()]).toEqual([track, address]);
});

test('bad values in a link are named, and replaced by defaults', async () => {
    const visitor = await arriveAtRide('?song=can-can&landings=lots&theme=plaid&take=3');
    expect(await visitor.alerts()).toMatch(/landings.*lots.*theme.*plaid/s);
    expect(await visitor.trackDigest()).toBe(nativeDigest('can-can', '--take', '3'));
});

test('it exports a video that ffprobe reads, with the music in its place', async () => {
    const visitor = await arriveAtRide('?song=can-can');
    const {sledsong} = JSON.parse(readFileSync(await visitor.saveTrack(), 'utf8'));
    await visitor.press('Export video');
    for (const name of ['Vertical', '720p', 'Next 5 s']) await visitor.tab.getByRole('radio', {name}).check();
    const path = await visitor.download('Export MP4');

    expect(probe(path)).toMatchObject({
        video: {codec_name: 'h264', width: 720, height: 1280, nb_frames: '200'},
        audio: {codec_name: 'aac', channels: 2},
    });
    const {firstOnset} = JSON.parse(succeed(['info', projectFile('songs/can-can.mid'), '--json']));
    const firstNoteSeconds = sledsong.musicStart + firstOnset;
    assertNear(onsetSeconds(levelsOf(path), 0, firstNoteSeconds + 0.1), firstNoteSeconds, 0.015);
    const secondApart = ['-vf', 'fps=1,scale=45:80', '-f', 'framemd5', '-'];
    expect(new Set(String(ffmpeg('-i', path, '-an', ...secondApart)).match(/[0-9a-f]{32}/g)).size).toBe(5);
});

test('a browser without WebCodecs is told so', async () => {
    const tab = await openTab(browser, site.url);
    await tab.addInitScript(() => delete window.VideoEncoder);
    await tab.goto(site.url);
    await new Visitor(tab).press('Export video');
    await tab.getByText('cannot encode video').waitFor();
    expect(await tab.getByRole('button', {name: 'Export MP4'}).isDisabled()).toBe(true);
});

test('on a phone nothing overflows, and the picture is sharp', async () => {
    const {tab} = await arriveAtRide('', {viewport: {width: 360, height: 740}, deviceScaleFactor: 2});
    expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const picture = tab.getByRole('img', {name: 'The ride'});
    expect(await picture.evaluate(canvas => canvas.width / canvas.clientWidth)).toBe(2);
});
