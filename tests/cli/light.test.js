import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {copyFileSync, readFileSync, readdirSync, symlinkSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {assertRefused, faultFile, program, scratchFolder, succeed} from '../support/program.js';

const song = faultFile('tune.mid');

test('the program loads none of the media stack', () => {
    const librariesOf = file => spawnSync('ldd', [file], {encoding: 'utf8'}).stdout;
    const media = /cairo|pango|fluidsynth|epoxy|X11|pulse/;
    assert.match(librariesOf(`${program}-media`), media);
    assert.match(librariesOf(program), /libc\.so/);
    assert.doesNotMatch(librariesOf(program), media);
});

test('alone it plans, checks and converts, and says what the rest needs', t => {
    const cwd = scratchFolder(t);
    copyFileSync(program, join(cwd, 'sledsong'));
    const alone = (...args) => spawnSync('./sledsong', args, {cwd, encoding: 'utf8'});
    for (const args of [['render', song], ['coaster', song], ['plan', faultFile('01-track.mp3')], ['plan', song, '--bundle', 'all']]) {
        assertRefused(alone(...args), 3, 'needs sledsong-media');
    }
    assert.deepEqual(readdirSync(cwd), ['sledsong']);
    for (const args of [['plan', song, '--scenery'], ['check', 'tune.track.json'], ['convert', 'tune.track.json', '-o', 'tune.trk']]) {
        assert.equal(alone(...args).status, 0, args[0]);
    }
    assert.equal(readFileSync(join(cwd, 'tune.track.json'), 'utf8'), succeed(['plan', song, '--scenery', '-o', '-']));
});

test('it finds sledsong-media when it is started by a link on the PATH', t => {
    const cwd = scratchFolder(t);
    symlinkSync(program, join(cwd, 'linked'));
    const {status, stderr} = spawnSync('linked', ['render', song, '--at', '1', '--size', '64x36', '-o', 'still.png'],
        {cwd, encoding: 'utf8', env: {...process.env, PATH: `${process.env.PATH}:${cwd}`}});
    assert.equal(status, 0, stderr);
});
