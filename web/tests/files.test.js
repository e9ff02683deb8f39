// Recordings, cue sheets and other programs' tracks on the built page.
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {afterAll, beforeAll, expect, test} from 'vitest';

import {releasedFile, song} from '../../tests/released/promises.js';
import {midiOf} from '../../tests/support/midi.js';
import {faultFile, succeed} from '../../tests/support/program.js';
import {recordInOneChannel, recordTune, tunePitches} from '../../tests/support/recording.js';
import {assertNear, ffmpeg, levelsOf, onsetSeconds, peakBetween} from '../../tests/support/video.js';
import {hostSite, launchChromium} from './support/chromium.js';
import {openTab, scratch} from './support/tab.js';
import {Visitor} from './support/visitor.js';

let browser, site;

beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), hostSite()]);
});

afterAll(() => Promise.all([browser.close(), site.close()]));

async function openWith(name, bytes, query = '') {
    const tab = await openTab(browser, site.url);
    await tab.goto(`${site.url}?file=${name}${query}`);
    await tab.getByRole('button', {name: 'Choose that file'}).waitFor();
    const visitor = new Visitor(tab);
    await visitor.drop(name, bytes);
    await visitor.awaitRide();
    return visitor;
}

function tuneFile(firstSeconds) {
    const path = join(scratch(), 'tune.mp3');
    recordTune(path, firstSeconds);
    return path;
}

const saved = async visitor => JSON.parse(readFileSync(await visitor.saveTrack(), 'utf8'));

async function expectAudioAfterRunUp(visitor) {
    await visitor.press('Save track');
    assertNear(onsetSeconds(levelsOf(await visitor.download('Download audio')), 0, 2), 1.75, 0.015);
}

test('a dropped recording is planned, and its audio and .trk are offered', async () => {
    const visitor = await openWith('tune.mp3', readFileSync(tuneFile(0.6)));
    assertNear((await saved(visitor)).sledsong.musicStart, 1.75 - 0.6, 0.015);
    await expectAudioAfterRunUp(visitor);
    const trk = await visitor.download('Download .trk');
    expect(readFileSync(trk, 'latin1')).toContain('tune.wav\r\n0');
    succeed(['check', trk]);

    await visitor.tab.keyboard.press('Escape');
    await visitor.drop('back.trk', readFileSync(trk));
    await expect.poll(() => visitor.alerts()).toContain('Playing tune.mp3. The music starts 1.1');
});

test('a track from another program is set to the song that follows it, and saved as it came', async () => {
    const trk = readFileSync(releasedFile('plain.trk'));
    const visitor = await openWith('plain.trk', trk);
    expect(await visitor.verdict()).toContain('physics: desktop');
    await visitor.drop('tune.mid', readFileSync(song));
    await expect.poll(() => visitor.alerts()).toContain('The music starts 1.750 s into the ride');
    await expectAudioAfterRunUp(visitor);
    expect(JSON.parse(readFileSync(await visitor.download('Download .track.json'), 'utf8')).sledsong).toBeUndefined();
});

test.each([
    ['opposite-phase.flac'],
    ['music-in-second-stream.mkv'],
    ['centre.wav', [2, 6]],
    ['ten.wav', [9, 10]],
])('the music in %s is heard and saved', async (name, mix) => {
    const path = mix ? join(scratch(), name) : faultFile(name);
    if (mix) recordInOneChannel(faultFile('01-track.mp3'), path, ...mix);
    await expectAudioAfterRunUp(await openWith(name, readFileSync(path)));
});

test("a recording has its tags, and an excerpt's sound keeps within it", async () => {
    const path = join(scratch(), 'a.ogg');
    recordTune(path, 0.6, '-metadata', 'title=Été', '-metadata', 'artist=Zoë');
    const visitor = await openWith('a.ogg', readFileSync(path), '&from=1.5&to=2.7');
    const {label, creator, sledsong: {musicStart}} = await saved(visitor);
    expect([label, creator]).toEqual(['Été', expect.stringContaining('Zoë')]);
    await visitor.press('Save track');
    const levels = levelsOf(await visitor.download('Download audio'));
    assertNear(onsetSeconds(levels), musicStart + 1.6, 0.015);
    expect(peakBetween(levels, musicStart + 3.25, Infinity)).toBe(0);
});

test('a recording past the limit is refused though its header gives no length', async () => {
    const long = ffmpeg('-f', 'lavfi', '-i', 'anullsrc=r=8000:cl=mono', '-t', '1810', '-frame_size', '65535', '-f', 'flac', '-');
    const visitor = await openWith('tune.mid', midiOf(tunePitches));
    await visitor.drop('long.flac', long);
    await expect.poll(() => visitor.alerts()).toContain('up to 30 minutes');
});

test('a recording finds its place against a MIDI file', async () => {
    const visitor = await openWith('tune.mid', midiOf(tunePitches));
    await visitor.tab.getByLabel('Recording to play').setInputFiles(tuneFile(2.2));
    await visitor.tab.getByText('tune.mp3').waitFor();
    await expectAudioAfterRunUp(visitor);
});

test('the cue sheet is the command line\'s, and a dropped one is followed or its fault named', async () => {
    const cwd = scratch();
    writeFileSync(join(cwd, 'tune.mid'), midiOf(tunePitches));
    succeed(['cues', 'tune.mid'], {cwd});
    const visitor = await openWith('tune.mid', midiOf(tunePitches));
    await visitor.tab.getByText('Edit the cues').click();
    expect(readFileSync(await visitor.download('Save the cue sheet'))).toEqual(readFileSync(join(cwd, 'tune.cues.csv')));

    await visitor.drop('mine.csv', new TextEncoder().encode('Time;Kind\n0;Landing\n1,5;Landing\n'));
    await expect.poll(() => visitor.verdict()).toContain('2 of 2 cues met');
    await visitor.drop('mine.csv', new TextEncoder().encode('1\nlater\n'));
    await expect.poll(() => visitor.alerts()).toContain('row 2');
});
