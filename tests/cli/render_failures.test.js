import assert from 'node:assert/strict';
import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {readdirSync, readFileSync, statSync, symlinkSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {text} from 'node:stream/consumers';
import {test} from 'node:test';
import {setTimeout as pause} from 'node:timers/promises';

import {assertRefused, program, run, succeed} from '../support/program.js';
import {folderWithRide} from '../support/rides.js';

const toOld = ['render', 'slope.json', '-o', 'old.mp4', '--size', '160x90'];

function folderWithOldVideo(t) {
    const cwd = folderWithRide(t);
    writeFileSync(join(cwd, 'old.mp4'), 'earlier');
    return cwd;
}

function assertUntouched(cwd) {
    assert.deepEqual(readdirSync(cwd).sort(), ['old.mp4', 'scale.mid', 'slope.json']);
    assert.equal(readFileSync(join(cwd, 'old.mp4'), 'utf8'), 'earlier');
}

test('wrong usage and unreadable inputs are one line each', t => {
    const cwd = folderWithOldVideo(t);
    for (const [flags, ...phrases] of [
        [['-o', 'a.avi'], 'a.avi: ', '.webm'],
        [['--size', '720p'], '--size', 'WIDTHxHEIGHT'],
        [['--size', '9000x100'], '--size', '8192'],
        [['--fps', 'nan'], '--fps', '1 to 240'],
        [['--theme', 'day'], '--theme', 'night'],
        [['--at', '1'], '--at', '.png'],
        [['--at', '4', '-o', 'a.png'], '--at', '0:03.00'],
        [['--from', '3'], '--from', '0:03.00'],
        [['--landings', '3'], 'slope.json: ', 'with a song'],
        [['--audio-offset', '1'], 'needs --audio'],
        [['--audio', 'absent.mp3'], 'absent.mp3: ', 'No such file'],
        [['--audio', 'scale.mid'], 'scale.mid: ', 'no sound'],
        [['--song', 'slope.json'], 'slope.json: ', 'MIDI'],
        [['--song', 'scale.mid', '--soundfont', 'absent.sf2'], 'absent.sf2: ', 'No such file'],
        [['--song', 'scale.mid', '--soundfont', 'slope.json'], 'slope.json: ', 'not a SoundFont'],
    ]) {
        assertRefused(run([...toOld, ...flags], {cwd}), 2, ...phrases);
    }
    assertRefused(run(['render', 'old.mp4', '-o', 'a.png'], {cwd}), 2, 'old.mp4: ', 'not a MIDI file, a recording or a track');
    assertUntouched(cwd);
});

test('no input is overwritten', t => {
    const cwd = folderWithOldVideo(t);
    for (const flag of ['--audio', '--song', '--soundfont']) {
        assertRefused(run([...toOld, flag, './old.mp4'], {cwd}), 2, 'overwrite the input');
    }
    assertUntouched(cwd);
    symlinkSync('slope.json', join(cwd, 'link.png'));
    assertRefused(run(['render', 'slope.json', '-o', 'link.png'], {cwd}), 2, 'overwrite the input');
});

test('without ffmpeg a video is refused, and a picture is still made', t => {
    const cwd = folderWithOldVideo(t);
    const env = {PATH: cwd};
    assertRefused(run(toOld, {cwd, env}), 3, 'needs ffmpeg', 'apt install');
    assertUntouched(cwd);
    succeed([...toOld, '-o', 'a.png'], {cwd, env});
    assert.ok(statSync(join(cwd, 'a.png')).size > 0);
});

test('a disk that fills under the sound or the video leaves the earlier file', t => {
    const cwd = folderWithOldVideo(t);
    for (const [input, phrase] of [['slope.json', 'the video'], ['scale.mid', 'the sound']]) {
        const limited = ['-c', 'ulimit -f 4 && exec "$@"', 'sh', program, 'render', input, ...toOld.slice(2)];
        assertRefused(spawnSync('sh', limited, {cwd, encoding: 'utf8'}), 3, 'old.mp4: ', phrase, 'File too large');
        assertUntouched(cwd);
    }
});

test('Ctrl-C in the middle of a video says so and leaves the earlier file', async t => {
    const cwd = folderWithOldVideo(t);
    const child = spawn(program, [...toOld, '--size', '1920x1080', '--fps', '240'], {cwd});
    const [ended, stderr] = [once(child, 'close'), text(child.stderr)];
    const begun = name => name.startsWith('.') && statSync(join(cwd, name)).size > 0;
    while (child.exitCode === null && !readdirSync(cwd).some(begun)) await pause(10);
    child.kill('SIGINT');
    assert.deepEqual(await ended, [null, 'SIGINT']);
    assert.match(await stderr, /^sledsong: interrupted.*\n$/);
    assertUntouched(cwd);
});
