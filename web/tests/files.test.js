// Recordings, cue sheets and other programs' tracks on the built page.
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';

import {releasedFile, song} from '../../tests/released/promises.js';
import {shareNear} from '../../tests/support/hearing.js';
import {midiOf, midiOfEvents, ticksPerBeat} from '../../tests/support/midi.js';
import {faultFile, projectFile, succeed} from '../../tests/support/program.js';
import {recordInOneChannel, recordTones, recordTune, tunePitches} from '../../tests/support/recording.js';
import {isHit} from '../../tests/support/rides.js';
import {assertNear, ffmpeg, levelsOf, onsetSeconds, peakBetween} from '../../tests/support/video.js';
import {useSite} from './support/site.js';
import {scratch} from './support/tab.js';

const {arrive, arriveAtRide, openWith} = useSite();

function tuneFile(firstSeconds) {
    const path = join(scratch(), 'tune.mp3');
    recordTune(path, firstSeconds);
    return path;
}

async function expectAudioAfterRunUp(visitor) {
    await visitor.press('Save track');
    assertNear(onsetSeconds(levelsOf(await visitor.download('Download audio')), 0, 2), 1.75, 0.015);
}

test('a dropped recording is planned, and its audio and .trk are offered', async () => {
    const visitor = await openWith({'tune.mp3': readFileSync(tuneFile(0.6))});
    assertNear((await visitor.track()).sledsong.musicStart, 1.75 - 0.6, 0.015);
    await expectAudioAfterRunUp(visitor);
    const trk = await visitor.download('Download .trk');
    expect(readFileSync(trk, 'latin1')).toContain('tune.wav\r\n0');
    succeed(['check', trk]);

    await visitor.tab.keyboard.press('Escape');
    await visitor.drop({'back.trk': readFileSync(trk)});
    await expect.poll(() => visitor.alerts()).toContain('Playing tune.mp3. The music starts 1.1');
});

test('a track from another program is set to the song that follows it, and saved as it came', async () => {
    const trk = readFileSync(releasedFile('plain.trk'));
    const visitor = await openWith({'plain.trk': trk});
    expect(await visitor.verdict()).toContain('physics: desktop');
    await visitor.drop({'tune.mid': readFileSync(song)});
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
    await expectAudioAfterRunUp(await openWith({[name]: readFileSync(path)}));
});

test("a recording has its tags, and an excerpt's sound keeps within it", async () => {
    const path = join(scratch(), 'a.ogg');
    recordTune(path, 0.6, '-metadata', 'title=Été', '-metadata', 'artist=Zoë');
    const visitor = await openWith({'a.ogg': readFileSync(path)}, '&from=1.5&to=2.7');
    const {label, creator, sledsong: {musicStart}} = await visitor.track();
    expect([label, creator]).toEqual(['Été', expect.stringContaining('Zoë')]);
    await visitor.press('Save track');
    const levels = levelsOf(await visitor.download('Download audio'));
    assertNear(onsetSeconds(levels), musicStart + 1.6, 0.015);
    expect(peakBetween(levels, musicStart + 3.25, Infinity)).toBe(0);
});

test('a recording past the limit is refused though its header gives no length', async () => {
    const long = ffmpeg('-f', 'lavfi', '-i', 'anullsrc=r=8000:cl=mono', '-t', '1810', '-frame_size', '65535', '-f', 'flac', '-');
    const visitor = await openWith({'tune.mid': midiOf(tunePitches)});
    await visitor.drop({'long.flac': long});
    await expect.poll(() => visitor.alerts()).toContain('up to 30 minutes');
});

test('a recording finds its place against a MIDI file, gives its own Start Time, and can be taken away', async () => {
    const visitor = await openWith({'tune.mid': midiOf(tunePitches)});
    const startTime = async () => {
        await visitor.press('Save track');
        const seconds = Number(await visitor.tab.getByRole('dialog').locator('code').innerText());
        await visitor.tab.keyboard.press('Escape');
        return seconds;
    };
    await visitor.tab.getByLabel('Recording to play').setInputFiles(tuneFile(2.2));
    await visitor.tab.getByText('Playing tune.mp3').waitFor();
    assertNear(await startTime(), 1.75 - 2.2, 0.02);
    await expectAudioAfterRunUp(visitor);
    await visitor.tab.keyboard.press('Escape');
    await visitor.press(/^Remove: Playing tune.mp3/);
    expect(await startTime()).toBe(1.75);
});

test('a MIDI file follows the tempo of a recording, which is decoded once', async () => {
    const pitches = [...tunePitches, 69, 76, 59, 66, 73, 63, 70, 61];
    const times = pitches.map((_, i) => 1.2 + 0.56 * i + 0.15 * Math.sin(i / 2));
    const path = join(scratch(), 'live.flac');
    recordTones(path, pitches, times);
    const visitor = await openWith({'tune.mid': midiOf(pitches)});
    await visitor.tab.evaluate(() => {
        const {decodeAudioData} = BaseAudioContext.prototype;
        globalThis.decodeCount = 0;
        BaseAudioContext.prototype.decodeAudioData = function (bytes) {
            ++globalThis.decodeCount;
            return decodeAudioData.call(this, bytes);
        };
    });
    await visitor.tab.getByLabel('Recording to play').setInputFiles(path);
    await visitor.tab.getByText('Playing live.flac').waitFor();
    const {cues, musicStart} = (await visitor.track()).sledsong;
    const hits = cues.filter(isHit).map(cue => cue.frame / 40 - musicStart);
    expect(hits.length).toBeGreaterThanOrEqual(14);
    expect(shareNear(hits, times, 0.03)).toBe(1);
    expect(await visitor.tab.evaluate(() => globalThis.decodeCount)).toBe(1);
});

test('a preset that is clicked while a recording is heard applies to it', async () => {
    const visitor = await arriveAtRide('?to=3');
    const held = [];
    await visitor.tab.route('**/container-*', route => held.push(route));
    await visitor.drop({'tune.mp3': readFileSync(tuneFile(0.6))});
    await visitor.tab.getByLabel('Listening').waitFor();
    await visitor.press('Calm');
    await held[0].continue();
    await visitor.tab.waitForURL(/file=tune.mp3/);
    expect(await visitor.track()).toMatchObject({label: 'tune', sledsong: {settings: {speed: 'slow'}}});
});

test('a song that is too long to ride opens as a clip', async () => {
    const note = beats => [...(beats > 0 ? [0x81, 0x80, 0x80, 0] : [ticksPerBeat]), 0x90, 60, 100, 8, 0x80, 60, 0];
    const visitor = await openWith({'long.mid': midiOfEvents([...note(0), ...note(0), ...note(0), ...note(1), ...note(1)])});
    expect(await visitor.alerts()).toContain('too long to ride whole');
    await expect.poll(() => visitor.parameter('to')).toBe('600');
});

test("the cue sheet is the command line's, and a dropped one is shown as followed until it is removed", async () => {
    const cwd = scratch();
    writeFileSync(join(cwd, 'tune.mid'), midiOf(tunePitches));
    succeed(['cues', 'tune.mid'], {cwd});
    const visitor = await openWith({'tune.mid': midiOf(tunePitches)});
    const own = await visitor.trackDigest();
    await visitor.press('Save track');
    expect(readFileSync(await visitor.download('Download cue sheet'))).toEqual(readFileSync(join(cwd, 'tune.cues.csv')));
    await visitor.tab.keyboard.press('Escape');

    await visitor.drop({'mine.csv': 'Time;Kind\n0;Landing\n1,5;Landing\n'});
    await expect.poll(() => visitor.verdict()).toContain('2 of 2 cues met');
    await visitor.press(/^Remove: Following mine.csv/);
    expect(await visitor.trackDigest()).toBe(own);
});

test('a file that is not what it seems is named as that, and leaves the ride alone', async () => {
    const visitor = await arriveAtRide('?to=3');
    const [track, address] = [await visitor.trackDigest(), visitor.tab.url()];
    for (const [name, contents, cause] of [
        ['to-do.txt', '1. Buy strings\n2. Tune up\n', 'not a song, a track, directions'],
        ['prices.csv', '4.99,Strings\n12.50,Rosin\n', 'not a song, a track, directions'],
        ['song.mid', '<!DOCTYPE html><title>Download</title>', 'a web page'],
        ['prose.mid', 'Not music.', 'not a MIDI file'],
        ['empty.mid', '', 'empty'],
        ['cut.track.json', '{"lines": [', 'line 1'],
        ['silent.mid', midiOf([]), 'no notes'],
        ['mine.csv', 'time\n1\nlater\n', 'row 3'],
        ['mine.json', '{"colours": {"scarf": "gould"}}', 'gould'],
    ]) {
        await visitor.drop({[name]: contents});
        await expect.poll(() => visitor.alerts()).toMatch(new RegExp(`^Cannot open ${name}: .*${cause}`));
    }
    expect([await visitor.trackDigest(), visitor.tab.url()]).toEqual([track, address]);
});

test("the maker's own theme, face, background, colours and title each change the picture", async () => {
    const visitor = await arriveAtRide('?to=3');
    const {tab} = visitor;
    await visitor.showMore();
    const image = projectFile('docs/pictures/trio.png');
    let last = await visitor.picture();
    for (const change of [
        () => visitor.drop({'mine.json': '{"base": "night", "colours": {"jacket": "gold"}}'}),
        () => tab.getByLabel('Scarf', {exact: true}).fill('#00ff00'),
        () => tab.getByLabel('Picture of his face').setInputFiles(image),
        () => tab.getByLabel('Picture for the background').setInputFiles(image),
        () => tab.getByLabel('Title’s place').selectOption('bottom-left'),
    ]) {
        await change();
        await expect.poll(() => visitor.picture()).not.toBe(last);
        last = await visitor.picture();
    }
    expect(await visitor.alerts()).toBe('');
});

test("a track that is opened in Classic is shown, and V comes round to Classic past the coaster that it lacks", async () => {
    const visitor = await arrive('?to=3&view=mobius', {viewport: {width: 400, height: 640}});
    await visitor.settle();
    await visitor.drop({'crash.track.json': readFileSync(projectFile('tests/ride/tracks/crash.track.json'))});
    await visitor.tab.getByRole('radio', {name: 'Side', checked: true}).waitFor();
    for (let view = 0; view < 5; ++view) await visitor.tab.keyboard.press('v');
    await visitor.tab.getByText('Tap or click to ride').waitFor();
    await expect.poll(() => visitor.parameter('view')).toBe('loop');
    expect(await visitor.alerts()).toBe('');
});
