import assert from 'node:assert/strict';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import process from 'node:process';
import {test} from 'node:test';

import {assertRefused, run, scratchFolder, succeed} from '../support/program.js';
import {folderWithRide} from '../support/rides.js';
import {assertNear, framesOf, levelsOf, onsetSeconds, peakOf, probe} from '../support/video.js';

const small = ['--size', '96x54'];

test('each track, view and moment gives another picture', t => {
    const cwd = folderWithRide(t);
    writeFileSync(join(cwd, 'times.txt'), '0.3\n0.9\n1.4\n');
    const variants = [
        ['coaster', '--classic', 'loop'], ['coaster', '--classic', 'loop', '--at', '20'],
        ['coaster', '--classic', 'Torus'], ['coaster', '--classic', 'torus', '--p', '2', '--q', '3'],
        ['coaster', '--classic', 'Möbius'], ['coaster', 'scale.mid'], ['coaster', 'scale.mid', '--at', '2'],
        ['coaster', 'scale.mid', '--at', '2', '--no-title'],
        ['render', 'slope.json', '--view', 'chase', '--at', '1'],
        ['render', 'slope.json', '--view', 'first-person', '--at', '1'],
        ['render', 'slope.json', '--view', 'trackside', '--at', '1'],
        ['coaster', 'scale.mid', '--at', '2', '--view', 'side'], ['coaster', 'scale.mid', '--at', '2', '--theme', 'ink'],
        ['coaster', 'scale.mid', '--at', '2', '--quality', 'draft'], ['coaster', 'scale.mid', '--at', '2', '--cues', 'times.txt'],
    ];
    const pictures = variants.map(args => {
        succeed([...args, '-o', 'a.png', '--size', '161x91'], {cwd});
        return readFileSync(join(cwd, 'a.png'));
    });
    for (const png of pictures) assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [161, 91]);
    assert.equal(new Set(pictures.map(png => png.toString('hex'))).size, variants.length);
});

test('a classic video is silent, moves, and may go on past its lap', t => {
    const cwd = folderWithRide(t);
    succeed(['coaster', '--classic', 'loop', '--from', '1:00', '--to', '1:01', '--fps', '5', ...small], {cwd});
    const path = join(cwd, 'loop.coaster.mp4');
    assert.equal(probe(path).audio, undefined);
    assert.equal(new Set(framesOf(path).map(frame => frame.toString('hex'))).size, 5);
});

test("a song's coaster has its title, sounds after the launch, and fades", t => {
    const cwd = folderWithRide(t);
    succeed(['coaster', 'scale.mid', '-o', 'a.webm', '--fps', '8', '--no-title', '--theme', 'night', ...small], {cwd});
    const path = join(cwd, 'a.webm');
    assert.equal(probe(path).format.tags.title, 'scale');
    assert.ok(onsetSeconds(levelsOf(path)) > 0.5);
    const frames = framesOf(path);
    assert.ok(peakOf(frames.at(-1)) < peakOf(frames[0]) / 3);
});

test('the music of a 3D view starts when that of the side view does', t => {
    const cwd = folderWithRide(t);
    const [side, chase] = ['side', 'chase'].map(view => {
        succeed(['render', 'scale.mid', '--view', view, '-o', 'a.mp4', '--fps', '2', ...small], {cwd});
        return onsetSeconds(levelsOf(join(cwd, 'a.mp4')));
    });
    assertNear(chase, side, 0.001);
});

test('a mistake is named, and no file is made or harmed', t => {
    const cwd = folderWithRide(t);
    writeFileSync(join(cwd, 'a.png'), 'earlier');
    const before = readdirSync(cwd);
    const loop = ['coaster', '--classic', 'loop'];
    const chase = ['render', 'slope.json', '--view', 'chase'];
    for (const [args, phrase] of [
        [['coaster'], 'a song or --classic'],
        [[...loop, 'scale.mid'], 'a song or --classic'],
        [['coaster', '--classic', 'knot'], 'loop, torus or mobius'],
        [['coaster', '--classic', 'mobius', '--p', '2'], 'no --p'],
        [[...loop, '--q', '0'], '--q'],
        [[...loop, '--p', '2.5'], '--p'],
        [[...loop, '--take', '2'], 'go with a song'],
        [[...loop, '--view', 'chase'], 'go with a song'],
        [[...loop, '--quality', 'best'], 'draft'],
        [[...loop, '--to', '2:00:00'], 'limit'],
        [[...loop, '-o', 'a.svg'], '.glb'],
        [[...loop, '-o', 'a.glb', '--at', '1'], '.png'],
        [[...loop, '-o', 'absent/a.png'], 'folder'],
        [['coaster', 'scale.mid', '--p', '2'], 'go with --classic'],
        [['coaster', 'slope.json', '-o', 'a.png'], 'slope.json'],
        [['coaster', 'scale.mid', '-o', 'a.png', '--at', '9:00'], 'past the end'],
        [['render', 'slope.json', '--view', 'above'], 'first-person'],
        [[...chase, '-o', 'a.svg'], 'SVG'],
        [[...chase, '--zoom', '2'], '--view side'],
    ]) {
        assertRefused(run(args, {cwd}), 2, phrase);
    }
    assert.deepEqual(readdirSync(cwd), before);
    assert.equal(readFileSync(join(cwd, 'a.png'), 'utf8'), 'earlier');
});

test('without a driver for EGL it says what to install', t => {
    const env = {...process.env, __EGL_VENDOR_LIBRARY_FILENAMES: 'none.json'};
    assertRefused(run(['coaster', '--classic', 'loop', '--at', '1', '-o', 'a.png'], {cwd: scratchFolder(t), env}), 3, 'libegl1');
});
