import assert from 'node:assert/strict';
import {existsSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import process from 'node:process';
import {test} from 'node:test';

import {hitSeconds, labelSeconds, shareNear, wordSeconds, wordShares} from '../support/hearing.js';
import {midiOf} from '../support/midi.js';
import {assertRefused, faultFile, run, scratchFolder, succeed} from '../support/program.js';
import {recordInOneChannel, recordTones, recordTune, tunePitches} from '../support/recording.js';
import {assertNear, ffmpeg, levelsOf, onsetSeconds, peakBetween} from '../support/video.js';

const small = ['--size', '64x36', '--fps', '5', '--beam', '2'];

test('no decoder shifts the notes', t => {
    const cwd = scratchFolder(t);
    recordTune(join(cwd, 'a.wav'), 0.6);
    const picture = ['-f', 'lavfi', '-i', 'color=s=32x32:r=2:d=5'];
    for (const name of ['a.wav', 'a.mp3', 'a.flac', 'a.ogg', 'a.m4a', 'a.mp4']) {
        if (name !== 'a.wav') ffmpeg('-i', join(cwd, 'a.wav'), ...(name === 'a.mp4' ? picture : []), join(cwd, name));
        const {firstOnset, lastOnset} = JSON.parse(succeed(['info', name, '--json'], {cwd}));
        assertNear(firstOnset, 0.6, 0.015);
        assertNear(lastOnset, 4.1, 0.015);
    }
});

test('a recording is its own video\'s sound, and --audio finds its place against the notes', t => {
    const cwd = scratchFolder(t);
    recordTune(join(cwd, 'a.mp3'), 1.3);
    writeFileSync(join(cwd, 'a.mid'), midiOf(tunePitches));
    for (const input of [['a.mp3'], ['a.mid', '--audio', 'a.mp3']]) {
        succeed(['render', ...input, '-o', 'ride.mp4', ...small], {cwd});
        assertNear(onsetSeconds(levelsOf(join(cwd, 'ride.mp4')), 0, 2), 1.75, 0.015);
    }
    assertNear(Number(/Start Time to (\S+)/.exec(succeed(['plan', 'a.mid', '--audio', 'a.mp3'], {cwd}))[1]), 1.75 - 1.3, 0.015);
});

test('a file with no sound, or with too much, is refused', t => {
    const cwd = scratchFolder(t);
    ffmpeg('-f', 'lavfi', '-i', 'color=s=32x32', '-frames:v', '1', join(cwd, 'a.png'));
    assertRefused(run(['plan', 'a.png'], {cwd}), 2, 'finds no sound', 'no audio stream');
    ffmpeg('-f', 'lavfi', '-i', 'anullsrc=r=100:cl=mono', '-t', '11000', join(cwd, 'long.wav'));
    assertRefused(run(['plan', 'long.wav'], {cwd}), 2, 'limit of 180 minutes', '--to');
    assertRefused(run(['plan', 'long.wav', '--to', '2'], {cwd}), 2, 'no notes');
});

const infoOf = (name, cwd) => JSON.parse(succeed(['info', name, '--json'], {cwd}));

test('the title and the artist come from the tags', t => {
    const cwd = scratchFolder(t);
    assert.equal(infoOf(faultFile('01-track.mp3')).title, 'Winter Walk');
    for (const name of ['a.flac', 'a.ogg', 'a.m4a']) {
        ffmpeg('-i', faultFile('01-track.mp3'), '-metadata', 'title=Été', '-metadata', 'artist=Zoë', join(cwd, name));
        const {title, artist} = infoOf(name, cwd);
        assert.deepEqual([title, artist], ['Été', 'Zoë']);
    }
    assert.match(JSON.parse(succeed(['plan', 'a.ogg', '-o', '-', '--beam', '1'], {cwd})).creator, /Music by Zoë/);
});

test('the music is heard and played in whichever channel, phase or stream it is', t => {
    const cwd = scratchFolder(t);
    const mixes = {'centre.wav': [2, 6], 'low.wav': [3, 6], 'ten.wav': [9, 10]};
    for (const [name, mix] of Object.entries(mixes)) recordInOneChannel(faultFile('01-track.mp3'), join(cwd, name), ...mix);
    for (const name of [...Object.keys(mixes), faultFile('opposite-phase.flac'), faultFile('music-in-second-stream.mkv')]) {
        assertNear(infoOf(name, cwd).firstOnset, 0.8, 0.02);
        const slope = faultFile('song-offset.track.json');
        succeed(['render', slope, '--audio', name, '--audio-offset', '0', '-o', 'a.mp4', '--size', '16x16', '--fps', '1'], {cwd});
        assertNear(onsetSeconds(levelsOf(join(cwd, 'a.mp4'))), 0.8, 0.02);
    }
    ffmpeg('-i', faultFile('01-track.mp3'), '-map', '0', '-map', '0', join(cwd, 'two.mka'));
    assert.match(run(['info', 'two.mka'], {cwd}).stderr, /warning: of its 2 streams of sound, number 1 is used/);
});

test("an excerpt's sound starts at --from and fades at --to", t => {
    const cwd = scratchFolder(t);
    recordTune(join(cwd, 'a.wav'), 0.6);
    const {musicStart} = JSON.parse(succeed(['plan', 'a.wav', '--from', '1.5', '--to', '2.7', '--bundle', 'b', '--json'], {cwd}));
    const levels = levelsOf(join(cwd, 'b/a.ogg'));
    assertNear(onsetSeconds(levels), musicStart + 1.6, 0.015);
    assert.ok(peakBetween(levels, musicStart + 2.6, musicStart + 2.7) > 0.5);
    assert.ok(peakBetween(levels, musicStart + 3.25, Infinity) < 0.001);
});

// Three hours of samples would take the instrumented program minutes.
test('--audio finds the song in a recording past the limit', t => {
    const cwd = scratchFolder(t);
    recordTune(join(cwd, 'a.wav'), 0.6);
    ffmpeg('-i', join(cwd, 'a.wav'), '-af', 'aresample=2000,adelay=10900s', join(cwd, 'long.wav'));
    writeFileSync(join(cwd, 'a.mid'), midiOf(tunePitches));
    const {stderr} = run(['render', 'a.mid', '--audio', 'long.wav', '-o', 'a.mp4', ...small], {cwd});
    assertNear(Number(/falls at (\S+) s/.exec(stderr)[1]), 10_900.6, 0.02);
    assertNear(onsetSeconds(levelsOf(join(cwd, 'a.mp4')), 0, 2), 1.75, 0.02);
});

test('a song follows the tempo of its recording, in the track and in the video', t => {
    const cwd = scratchFolder(t);
    const pitches = [...tunePitches, 69, 76, 59, 66, 73, 63, 70, 61];
    const times = pitches.map((_, i) => 1.2 + 0.56 * i + 0.15 * Math.sin(i / 2));
    recordTones(join(cwd, 'a.flac'), pitches, times);
    writeFileSync(join(cwd, 'a.mid'), midiOf(pitches));
    const hits = hitSeconds(join(cwd, 'a.mid'), '--audio', join(cwd, 'a.flac'), '--beam', '2');
    assert.ok(hits.length >= 14);
    assert.equal(shareNear(hits, times, 0.03), 1);
    assert.match(run(['render', 'a.mid', '--audio', 'a.flac', '-o', 'a.mp4', ...small], {cwd}).stderr, /follows the tempo of a.flac/);
    assertNear(onsetSeconds(levelsOf(join(cwd, 'a.mp4')), 0, 2), 1.75, 0.02);
});

const data = process.env.SLEDSONG_TEST_DATA ?? '';
const real = {skip: !existsSync(join(data, 'audio'))};

test('hits on real recordings are within 30 ms of a label, and on the drums if they are asked for', real, () => {
    const drums = ['--parts', 'drums'];
    const cases = [['mdb-rock.drum-onsets', 0.9, drums], ['mdb-hendrix.drum-onsets', 0.9, drums], ['madmom-sample.onsets', 0.8, []], ['madmom-piano.notes', 0.8, []]];
    for (const [file, leastShare, flags] of cases) {
        const hits = hitSeconds(join(data, 'audio', file.replace(/\..*/, '.wav')), '--beam', '2', ...flags);
        const share = shareNear(hits, labelSeconds(join(data, 'audio', file)), 0.03);
        assert.ok(share >= leastShare, `${file}: ${share}`);
    }
});

// The ear was fitted on this song too, so this guards only against a break. docs/hearing.md has the fair figures.
test("he lands on a singer's words, and on nearly all if their times are given", real, t => {
    const [song, lyrics] = [join(scratchFolder(t), 'a.wav'), join(data, 'sung/fantasma.lrc')];
    ffmpeg('-i', join(data, 'sung/fantasma.mp3'), '-t', '55', song);
    const words = wordSeconds(lyrics).filter(seconds => seconds < 52);
    const {share, chance} = wordShares(words, hitSeconds(song, '--beam', '2'));
    assert.ok(share > chance + 0.3, `${share} against ${chance}`);
    assert.ok(wordShares(words, hitSeconds(song, '--beam', '2', '--lyrics', lyrics)).share >= 0.9);
    assert.equal(infoOf(song).parts[0].name, 'Voice');
    assert.deepEqual(hitSeconds(song, '--beam', '1', '--parts', 'treble'), hitSeconds(song, '--beam', '1', '--parts', 'voice'));
});
