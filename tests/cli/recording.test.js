import assert from 'node:assert/strict';
import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import process from 'node:process';
import {test} from 'node:test';

import {midiOf} from '../support/midi.js';
import {assertRefused, run, scratchFolder, succeed} from '../support/program.js';
import {recordTune, tunePitches} from '../support/recording.js';
import {assertNear, ffmpeg, levelsOf, onsetSeconds} from '../support/video.js';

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
});

test('a file with no sound, or with too much, is refused', t => {
    const cwd = scratchFolder(t);
    ffmpeg('-f', 'lavfi', '-i', 'color=s=32x32', '-frames:v', '1', join(cwd, 'a.png'));
    assertRefused(run(['plan', 'a.png'], {cwd}), 2, 'finds no sound');
    ffmpeg('-f', 'lavfi', '-i', 'anullsrc=r=100:cl=mono', '-t', '11000', join(cwd, 'long.wav'));
    assertRefused(run(['plan', 'long.wav'], {cwd}), 2, 'limit of 180 minutes', '--to');
    assertRefused(run(['plan', 'long.wav', '--to', '2'], {cwd}), 2, 'no notes');
});

const audio = join(process.env.SLEDSONG_TEST_DATA ?? '', 'audio');

test('four in five landings on real recordings are within 30 ms of a label', {skip: !existsSync(audio)}, t => {
    const output = join(scratchFolder(t), 'a.json');
    for (const file of ['mdb-rock.drum-onsets', 'mdb-hendrix.drum-onsets', 'madmom-sample.onsets', 'madmom-piano.notes']) {
        const labels = readFileSync(join(audio, file), 'utf8').split('\n').map(parseFloat);
        succeed(['plan', join(audio, file.replace(/\..*/, '.wav')), '-o', output, '--beam', '2']);
        const {cues, musicStart} = JSON.parse(readFileSync(output)).sledsong;
        const times = cues.filter(cue => cue.kind === 'landing').map(cue => cue.frame / 40 - musicStart);
        const near = times.filter(time => labels.some(label => Math.abs(label - time) <= 0.03));
        assert.ok(near.length >= 0.8 * times.length, `${file}: ${near.length} of ${times.length}`);
    }
});
