import assert from 'node:assert/strict';
import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {linkSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import process from 'node:process';
import {test} from 'node:test';
import {setTimeout as pause} from 'node:timers/promises';

import {assertRefused, faultFile, program, run, succeed} from '../support/program.js';
import {folderWithRide} from '../support/rides.js';

const soundFont = '/usr/share/sounds/sf2/FluidR3_GM.sf2';
const plan = ['plan', 'scale.mid', '--to', '1', '--beam', '1'];
const contentsOf = folder => Object.fromEntries(readdirSync(folder).map(name => [name, readFileSync(join(folder, name), 'hex')]));

test('no output replaces any input, under any name', t => {
    const cwd = folderWithRide(t);
    writeFileSync(join(cwd, 'cues.txt'), '0\n1\n');
    for (const [input, link] of [['scale.mid', 'a.csv'], ['cues.txt', 'a.json'], ['cues.txt', 'scale.txt'], ['slope.json', 'a.trk']]) {
        linkSync(join(cwd, input), join(cwd, link));
    }
    const before = contentsOf(cwd);
    for (const args of [
        [...plan, '--bundle', '.', '--soundfont', soundFont, '--cues', 'cues.txt'],
        [...plan, '--cues', 'cues.txt', '-o', 'a.json'],
        ['cues', 'scale.mid', '-o', 'a.csv'],
        ['convert', 'slope.json', '-o', 'a.trk'],
    ]) {
        assertRefused(run(args, {cwd}), 2, 'overwrite the input');
    }
    assertRefused(run([...plan, '--bundle', '.', '-o', 'scale.trk'], {cwd}), 2, 'the bundle has a file of that name');
    assert.deepEqual(contentsOf(cwd), before);
});

test('nor does a track replace its SoundFont, and a damaged one is refused in one line', t => {
    const cwd = folderWithRide(t);
    const small = readFileSync('/usr/share/sounds/sf2/TimGM6mb.sf2');
    writeFileSync(join(cwd, 'font'), small);
    assertRefused(run([...plan, '--bundle', 'b', '--soundfont', 'font', '-o', 'font'], {cwd}), 2, 'overwrite the input');
    assert.ok(small.equals(readFileSync(join(cwd, 'font'))));
    writeFileSync(join(cwd, 'font'), small.subarray(0, 100_000));
    assertRefused(run([...plan, '--bundle', 'b', '--soundfont', 'font'], {cwd}), 2, 'font: the SoundFont is damaged');
});

test('an ending that means something else is refused, with the command that makes it', t => {
    const cwd = folderWithRide(t);
    for (const [args, ...phrases] of [
        [[...plan, '-o', 'ride.MP4'], '.track.json or .trk', 'sledsong render'],
        [[...plan, '-o', 'other.mid'], 'a MIDI file'],
        [[...plan, '-o', 'a.glb'], 'sledsong coaster'],
        [[...plan, '-o', 'a.csv'], 'sledsong cues'],
        [[...plan, '-o', 'a.wav'], '--bundle'],
        [['cues', 'scale.mid', '-o', 'a.track.json'], 'end in .csv', 'sledsong plan'],
        [['convert', 'slope.json', '-o', 'a.png'], 'sledsong render'],
        [['render', 'scale.mid', '-o', 'a.trk'], 'sledsong plan'],
    ]) {
        assertRefused(run(args, {cwd}), 2, ...phrases);
    }
    assert.deepEqual(readdirSync(cwd).sort(), ['scale.mid', 'slope.json']);
});

test('-o - gives the file and nothing else on standard output', t => {
    const cwd = folderWithRide(t);
    for (const [args, name] of [[plan, 'a.json'], [['cues', 'scale.mid'], 'a.csv'], [['convert', 'slope.json'], 'b.json']]) {
        succeed([...args, '-o', name], {cwd});
        assert.equal(succeed([...args, '-o', '-'], {cwd}), readFileSync(join(cwd, name), 'utf8'));
    }
    assert.match(run([...plan, '-o', '-'], {cwd}).stderr, /Verified/);
    assert.ok(!readdirSync(cwd).includes('-'));
    assertRefused(run([...plan, '-o', '-', '--json'], {cwd}), 2, '--json', 'standard output');
});

test('--json is all that a bundle with --audio prints', t => {
    const cwd = folderWithRide(t);
    const recording = faultFile('01-track.mp3');
    const {stdout, stderr} = run(['plan', recording, '--json', '--bundle', 'b', '--audio', recording], {cwd});
    assert.equal(JSON.parse(stdout).label, 'Winter Walk');
    assert.match(stderr, /time 0 falls at 0.000 s/);
});

test("a .trk file comes with the desktop's offset", t => {
    const advice = succeed([...plan, '-o', 'a.trk'], {cwd: folderWithRide(t)});
    assert.match(advice, /offset to -\d\.\d+\nLine Rider Advanced takes no negative offset; --bundle/);
    assert.doesNotMatch(advice, /linerider\.com/);
});

test('a bundle is replaced whole or not at all', async t => {
    const cwd = folderWithRide(t);
    succeed([...plan, '--bundle', 'b'], {cwd});
    const before = contentsOf(join(cwd, 'b'));
    const again = ['plan', 'scale.mid', '--beam', '1', '--bundle', 'b'];

    // It writes the audio. Then it takes away the room for the tracks, or waits to be interrupted.
    const ffmpeg = spawnSync('sh', ['-c', 'command -v ffmpeg'], {encoding: 'utf8'}).stdout.trim();
    const script = `#!/bin/sh\n"${ffmpeg}" "$@" || exit\ncase "$*" in *libvorbis*) eval "$AFTERWARDS" ;; esac\n`;
    writeFileSync(join(cwd, 'ffmpeg'), script, {mode: 0o755});
    const optionsFor = AFTERWARDS => ({cwd, env: {...process.env, PATH: `${cwd}:${process.env.PATH}`, AFTERWARDS}});

    assertRefused(run(again, optionsFor('prlimit --pid $PPID --fsize=1000')), 3, 'scale.track.json: cannot write it');
    assert.deepEqual(contentsOf(join(cwd, 'b')), before);

    const child = spawn(program, again, optionsFor('touch written; exec sleep 600'));
    const ended = once(child, 'close');
    while (child.exitCode === null && !readdirSync(cwd).includes('written')) await pause(10);
    child.kill('SIGINT');
    assert.deepEqual(await ended, [null, 'SIGINT']);
    assert.deepEqual(contentsOf(join(cwd, 'b')), before);

    succeed(again, {cwd});
    const after = contentsOf(join(cwd, 'b'));
    assert.deepEqual(Object.keys(after), Object.keys(before));
    for (const name of ['scale.ogg', 'scale.track.json', 'scale.trk']) assert.notEqual(after[name], before[name]);
});
