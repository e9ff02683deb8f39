import assert from 'node:assert/strict';
import {createHash} from 'node:crypto';
import {readFileSync, readdirSync} from 'node:fs';
import {basename, join} from 'node:path';
import process from 'node:process';
import {test} from 'node:test';

import {Sledsong} from '../../apps/wasm/sledsong.js';
import {projectFile, scratchFolder, succeed} from '../support/program.js';

const core = await Sledsong.load(readFileSync(process.env.SLEDSONG_MODULE));

const digest = bytes => createHash('sha256').update(bytes).digest('hex');

function assertSameEverywhere(t, file, settings, flags) {
    const song = projectFile(`songs/${file}`);
    const output = join(scratchFolder(t), 'native.track.json');
    const {summary, track} = core.plan(readFileSync(song), {name: basename(file, '.mid'), settings});
    assert.ok(summary.landings > 0);
    for (const way of [['--threads', '1'], ['--threads', '3'], ['--no-simd']]) {
        const native = JSON.parse(succeed(['plan', song, '-o', output, '--json', ...flags, ...way]));
        assert.deepEqual({...summary, output}, native, way.join(' '));
        assert.equal(digest(track), digest(readFileSync(output)), way.join(' '));
    }
    assert.deepEqual(core.check(track), JSON.parse(succeed(['check', output, '--json'])));
}

for (const file of readdirSync(projectFile('songs')).filter(name => name.endsWith('.mid'))) {
    test(`${file} gives the native program's bytes`, t => assertSameEverywhere(t, file, {}, []));
}

test('so does another take', t => {
    assertSameEverywhere(t, 'can-can.mid', {take: 3}, ['--take', '3']);
});

test('so does an excerpt with other settings', t => {
    assertSameEverywhere(t, 'can-can.mid', {redLoops: true, from: '0:05', to: 20, take: 7, preset: 'crazy'},
        ['--red-loops', '--from', '5', '--to', '20', '--take', '7', '--preset', 'crazy']);
});
