// Themes, what the maker brings, and words.
import assert from 'node:assert/strict';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {assertRefused, run, succeed} from '../support/program.js';
import {folderWithRide} from '../support/rides.js';
import {ffmpeg, probe} from '../support/video.js';

const small = ['--size', '320x180'];

/** Of a picture or a video's first frame, each as 0xRRGGBBAA. */
function pixelsOf(path, ...decoder) {
    const bytes = ffmpeg(...decoder, '-i', path, '-frames:v', '1', '-f', 'rawvideo', '-pix_fmt', 'rgba', '-');
    return Array.from({length: bytes.length / 4}, (_, i) => bytes.readUInt32BE(4 * i));
}

function moment(cwd, ...flags) {
    succeed(['render', 'slope.json', '--at', '1', '-o', 'a.png', ...small, ...flags], {cwd});
    return pixelsOf(join(cwd, 'a.png'));
}

test('each theme that is listed draws another picture, and so does the file that is printed for it', t => {
    const cwd = folderWithRide(t);
    const names = succeed(['themes']).trim().split('\n');
    const pictures = names.map(name => moment(cwd, '--theme', name).join());
    assert.equal(new Set(pictures).size, names.length);
    writeFileSync(join(cwd, 'mine.json'), succeed(['themes', 'mountain']));
    assert.ok(moment(cwd, '--theme', 'mine.json').join() === moment(cwd).join());
});

test("a theme's file, the clothes, the face and the background are the maker's own", t => {
    const cwd = folderWithRide(t);
    writeFileSync(join(cwd, 'mine.json'), '{"base": "paper", "colours": {"background": "#102030"}}');
    assert.equal(moment(cwd, '--theme', 'mine.json')[0], 0x102030ff);
    ffmpeg('-f', 'lavfi', '-i', 'color=0x00ff00:50x70,format=rgb24', '-frames:v', '1', '-update', '1', join(cwd, '100%d.png'));
    assert.equal(moment(cwd, '--background', '100%d.png')[0], 0x00ff00ff);
    const dressed = moment(cwd, '--background', 'Navy', '--zoom', '4', '--jacket', '#123456', '--face', '100%d.png');
    for (const colour of [0x000080ff, 0x123456ff, 0x00ff00ff]) assert.ok(dressed.includes(colour), colour.toString(16));
});

for (const [name, ...decoder] of [['a.webm', '-c:v', 'libvpx-vp9'], ['a.mov']]) {
    test(`${name} keeps a transparent background`, t => {
        const cwd = folderWithRide(t);
        succeed(['render', 'scale.mid', '--to', '1', '--fps', '2', '--background', 'transparent', '-o', name, ...small], {cwd});
        const alphas = pixelsOf(join(cwd, name), ...decoder).map(pixel => pixel % 256);
        assert.equal(alphas[0], 0);
        assert.ok(alphas.includes(255) && probe(join(cwd, name)).audio);
    });
}

test('a GIF is small and slow unless told otherwise, and needs no music', t => {
    const cwd = folderWithRide(t);
    succeed(['plan', 'scale.mid', '--to', '1'], {cwd});
    assert.equal(run(['render', 'scale.track.json', '--to', '0.5', '-o', 'a.gif'], {cwd}).stderr, '');
    const {video} = probe(join(cwd, 'a.gif'));
    assert.deepEqual([video.codec_name, video.width, video.height, video.nb_frames], ['gif', 640, 360, '10']);
});

test('lyrics are saved with the track or given to it, and stay text in any script', t => {
    const cwd = folderWithRide(t);
    writeFileSync(join(cwd, 'a.lrc'), '[00:00.50]<b>月 שלום 🎵\n');
    writeFileSync(join(cwd, 'b.srt'), '1\n00:00:00,500 --> 00:00:02,000\nother\u{10FFFD}\n');
    const {musicStart, warnings} = JSON.parse(succeed(['plan', 'scale.mid', '--to', '2', '--lyrics', 'a.lrc', '--scenery', '--json'], {cwd}));
    assert.doesNotMatch(warnings.join(), /月|ש/);
    const drawn = (...flags) => {
        const at = ['--at', `${musicStart + 0.4}`, '--words', 'captions'];
        const {stderr} = run(['render', 'scale.track.json', ...at, '-o', 'a.svg', ...flags], {cwd});
        return stderr + readFileSync(join(cwd, 'a.svg'), 'utf8');
    };
    assert.match(drawn(), /^<\?xml[^]*>&lt;b&gt;月 שלום 🎵<\/text>/u);
    assert.match(drawn('--lyrics', 'b.srt'), /warning: no installed font has "\u{10FFFD}"[^]*>other/u);
});

test('a mistake in the look is named, and nothing is written over', t => {
    const cwd = folderWithRide(t);
    writeFileSync(join(cwd, 'mine.json'), '{"colours": {"scraf": "red"}}');
    for (const [flags, ...phrases] of [
        [['--theme', 'mine.json'], 'mine.json', 'scraf', 'scarf'],
        [['--theme', 'plaid'], 'neon', 'plaid'],
        [['--scarf', 'reddish'], '--scarf', 'reddish'],
        [['--background', 'transparent'], '.webm'],
        [['--background', 'gone.png'], 'gone.png'],
        [['--face', 'mine.json'], 'not a picture'],
        [['--face', 'mine.json', '--view', 'chase'], '--view side'],
        [['--title-time', '5-2'], '--title-time'],
        [['--lyrics', 'scale.mid'], 'scale.mid', 'LRC'],
        [['-o', 'a.gif', '--fps', '60'], '50'],
    ]) {
        assertRefused(run(['render', 'slope.json', ...flags], {cwd}), 2, ...phrases);
    }
    moment(cwd);
    assertRefused(run(['render', 'slope.json', '--background', 'a.png', '-o', 'a.png'], {cwd}), 2, 'a.png');
});
