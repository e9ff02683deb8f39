import assert from 'node:assert/strict';
import {copyFileSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {midiOf} from '../support/midi.js';
import {run, succeed} from '../support/program.js';
import {folderWithRide, slopeBlue} from '../support/rides.js';
import {assertNear, ffmpeg, framesOf, levelsOf, onsetSeconds, peakOf, probe} from '../support/video.js';

const small = ['--size', '160x90'];

test('each kind of picture and each flag of the look gives another picture', t => {
    const cwd = folderWithRide(t);
    const moment = flags => ['--at', '2.8', ...flags];
    const variants = [
        [], ['--from', '1', '--to', '2'], ['--sheet'], ['--sheet', '1'], ['--at', '0:01'], moment([]),
        ['--at', '1', '--title', 'Другой'], ['--at', '1', '--no-title'], ['--at', '1', '--no-trail'],
        ['--at', '1', '--strip'], moment(['--no-fade']), moment(['--theme', 'Night']), moment(['--zoom', '2']),
    ];
    const pictures = variants.map(flags => {
        succeed(['render', 'slope.json', '-o', 'a.PNG', '--size', '321X181', ...flags], {cwd});
        return readFileSync(join(cwd, 'a.PNG'));
    });
    for (const png of pictures) assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [321, 181]);
    assert.equal(new Set(pictures.map(png => png.toString('hex'))).size, variants.length);
});

test('a song is told from a track by its content, and markup in a title stays text in an SVG', t => {
    const cwd = folderWithRide(t);
    renameSync(join(cwd, 'scale.mid'), join(cwd, 'song.json'));
    renameSync(join(cwd, 'slope.json'), join(cwd, 'track.mid'));
    for (const input of [['song.json', '--to', '1'], ['track.mid']]) {
        succeed(['render', ...input, '-o', 'a.svg', '--at', '1', '--title', '<script>', ...small], {cwd});
        const svg = readFileSync(join(cwd, 'a.svg'), 'utf8');
        assert.match(svg, /<svg[^>]* width="160px" height="90px"[^]*>&lt;script&gt;<\/text>[^]*<\/svg>/);
        assert.doesNotMatch(svg, /<script/);
    }
});

test('a song becomes an MP4 named after it, ready to stream, with its sound normalised', t => {
    const cwd = folderWithRide(t);
    assert.match(succeed(['render', 'scale.mid', '--to', '1', '--fps', '5', ...small], {cwd}), /Saved scale\.mp4\n$/);
    const path = join(cwd, 'scale.mp4');
    const {video, audio} = probe(path);
    assert.deepEqual([video.codec_name, video.pix_fmt, audio.codec_name], ['h264', 'yuv420p', 'aac']);
    assertNear(Number(audio.duration), Number(video.duration), 0.11);
    const bytes = readFileSync(path);
    assert.ok(bytes.indexOf('moov') < bytes.indexOf('mdat'));
    assertNear(peakOf(levelsOf(path)), 0.84, 0.06);
});

for (const [name, codec] of [['a.mp4', 'h264'], ['a.webm', 'vp9']]) {
    test(`${name} has the rate, the length and the colours asked for, and even sides`, t => {
        const cwd = folderWithRide(t);
        const flags = ['--size', '161x91', '--fps', '30', '--from', '0.5', '--to', '1.5', '--no-title', '--theme', 'paper'];
        const {status, stderr} = run(['render', 'slope.json', '-o', name, ...flags], {cwd});
        assert.equal(status, 0, stderr);
        assert.match(stderr, /warning: .*162x92/);
        const {video, audio} = probe(join(cwd, name));
        assert.deepEqual([video.codec_name, video.width, video.height, video.r_frame_rate], [codec, 162, 92, '30/1']);
        assert.deepEqual([video.color_space, video.color_range, audio], ['smpte170m', 'tv', undefined]);
        const frames = framesOf(join(cwd, name));
        assert.equal(frames.length, 30);
        const blue = frames[0].filter((_, i) => slopeBlue.every((level, k) => Math.abs(frames[0][i - i % 3 + k] - level) < 4));
        assert.ok(blue.length / 3 > 162 * 10, `only ${blue.length / 3} pixels have the stripe's colour`);
    });
}

test('a stretch of a saved track is heard from the right place in its song', t => {
    const cwd = folderWithRide(t);
    const {musicStart} = JSON.parse(succeed(['plan', 'scale.mid', '--from', '1', '--to', '2', '--json'], {cwd}));
    succeed(['render', 'scale.track.json', '--song', 'scale.mid', '--from', '1', '--to', '2.5', ...small], {cwd});
    assertNear(onsetSeconds(levelsOf(join(cwd, 'scale.mp4'))), 1 + musicStart - 1, 0.01);
});

test('it warns of a planned track without its song, or with another', t => {
    const cwd = folderWithRide(t);
    succeed(['plan', 'scale.mid', '--from', '2'], {cwd});
    const warningsWith = (...flags) => run(['render', 'scale.track.json', '--to', '2', '--fps', '1', ...small, ...flags], {cwd}).stderr;
    assert.equal(warningsWith('--song', 'scale.mid'), '');
    assert.match(warningsWith(), /warning: .*silent.*--song/);
    writeFileSync(join(cwd, 'other.mid'), midiOf([60, 62]));
    assert.match(warningsWith('--song', 'other.mid'), /other\.mid: warning: .*another song/);
});

test('a recording is moved by its offset, and padded with silence', t => {
    const cwd = folderWithRide(t);
    ffmpeg('-f', 'lavfi', '-i', 'sine=880:d=0.2:r=44100,adelay=1000', join(cwd, 'beep.mp3'));
    for (const [offset, expectedSeconds] of [['0.75', 0.25], ['-0.5', 1.5]]) {
        succeed(['render', 'slope.json', '--audio', 'beep.mp3', '--audio-offset', offset, '--fps', '2', ...small], {cwd});
        const path = join(cwd, 'slope.mp4');
        assertNear(onsetSeconds(levelsOf(path)), expectedSeconds, 0.003);
        assertNear(Number(probe(path).audio.duration), 3, 0.03);
    }
    const {status, stderr} = run(['render', 'slope.json', '--audio', 'beep.mp3', '--audio-offset', '9', '--to', '1', ...small], {cwd});
    assert.equal(status, 0, stderr);
    assert.match(stderr, /warning: .*silent/);
});

test('names and titles stay text', t => {
    const cwd = folderWithRide(t);
    const name = `-i: "it's" $(x) 100%d 曲`;
    ffmpeg('-f', 'lavfi', '-i', 'sine=880:d=1', join(cwd, 'beep.wav'));
    for (const audio of [`${name}.wav`, 'pipe:0']) {
        copyFileSync(join(cwd, 'beep.wav'), join(cwd, audio));
        const flags = [`--output=${name}.mp4`, `--audio=${audio}`, `--title=${name}=;\\`, '--to', '0.5', ...small];
        succeed(['render', 'slope.json', ...flags], {cwd});
        assert.equal(probe(join(cwd, `${name}.mp4`)).format.tags.title, `${name}=;\\`);
        assert.ok(peakOf(levelsOf(join(cwd, `${name}.mp4`))) > 0.5);
    }
});
