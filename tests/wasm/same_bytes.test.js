import assert from 'node:assert/strict';
import {createHash} from 'node:crypto';
import {readFileSync, readdirSync, writeFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import process from 'node:process';
import {test} from 'node:test';

import {Sledsong} from '../../apps/wasm/sledsong.js';
import {projectFile, scratchFolder, succeed} from '../support/program.js';
import {recordTune} from '../support/recording.js';
import {ffmpeg} from '../support/video.js';

const core = await Sledsong.load(readFileSync(process.env.SLEDSONG_MODULE));

const digest = bytes => createHash('sha256').update(bytes).digest('hex');

const everyWay = [['--threads', '1'], ['--threads', '3'], ['--no-simd']];

function assertSameEverywhere(t, file, settings, flags, ways = [[]], edits = {}) {
    const song = projectFile(`songs/${file}`);
    const output = join(scratchFolder(t), 'native.track.json');
    const {summary, track} = core.plan(readFileSync(song), {name: basename(file, '.mid'), settings, edits});
    assert.ok(summary.landings > 0);
    for (const way of ways) {
        const native = JSON.parse(succeed(['plan', song, '-o', output, '--json', ...flags, ...way]));
        assert.deepEqual({...summary, output}, native, way.join(' '));
        assert.equal(digest(track), digest(readFileSync(output)), way.join(' '));
    }
    assert.deepEqual(core.check(track), JSON.parse(succeed(['check', output, '--json'])));
}

for (const file of readdirSync(projectFile('songs')).filter(name => name.endsWith('.mid'))) {
    test(`${file} gives the native program's bytes`, t => assertSameEverywhere(t, file, {}, []));
}

test('so does another take, on any threads and without SIMD', t => {
    assertSameEverywhere(t, 'can-can.mid', {take: 3}, ['--take', '3'], everyWay);
});

test('so does planning by turns, with directions that come late', t => {
    const song = readFileSync(projectFile('songs/can-can.mid'));
    const [settings, directions] = [{to: 45}, core.readDirections(new TextEncoder().encode('0:35-0:40 calm'))];
    const planning = core.openPlanning(song, {settings});
    t.after(() => planning.close());
    while (planning.goOn().fixedSeconds < 5);
    assert.deepEqual(core.check(planning.preview()).riders.map(rider => rider.crashFrame), [null]);
    while (!planning.goOn().isOver);
    planning.redirect(directions);
    while (!planning.goOn().isOver);
    assert.equal(digest(planning.finish().track), digest(core.plan(song, {settings, edits: {directions}}).track));
});

test('so does an excerpt with other settings', t => {
    assertSameEverywhere(t, 'can-can.mid', {redLoops: false, from: '0:05', to: 20, take: 7, preset: 'crazy'},
        ['--red-loops=off', '--from', '5', '--to', '20', '--take', '7', '--preset', 'crazy']);
});

test('so do a ride on gravity alone, and one with a number of landings', t => {
    assertSameEverywhere(t, 'mountain-king.mid', {gravityOnly: true, from: 40}, ['--gravity-only', '--from', '40']);
    assertSameEverywhere(t, 'can-can.mid', {landings: 1.5, from: 30}, ['--landings', '1.5', '--from', '30']);
});

test('so do scenery and an ensemble', t => {
    assertSameEverywhere(t, 'fur-elise.mid', {scenery: true, riders: 2, to: 15}, ['--scenery', '--riders', '2', '--to', '15'],
        everyWay);
});

test('so does a tall clip with directions and a crash', t => {
    const file = join(scratchFolder(t), 'show.txt');
    writeFileSync(file, '0:18-0:22 wild\n0:26 loop size=1,5\n9:00 land\n');
    const edits = {directions: core.readDirections(readFileSync(file))};
    assertSameEverywhere(t, 'can-can.mid', {layout: 'tall', from: 15, length: 20, ending: 'crash'},
        ['--layout', 'tall', '--from', '15', '--length', '20', '--ending', 'crash', '--direct', file], [[]], edits);
});

test('so do the same samples of a recording', t => {
    const cwd = scratchFolder(t);
    recordTune(join(cwd, 'tune.wav'), 0.3, '-ar', '22050');
    const samples = new Int16Array(Uint8Array.from(ffmpeg('-i', join(cwd, 'tune.wav'), '-f', 's16le', '-')).buffer);
    succeed(['plan', 'tune.wav'], {cwd});
    assert.equal(digest(core.plan(core.hear(samples), {name: 'tune'}).track), digest(readFileSync(join(cwd, 'tune.track.json'))));
});

test('and of one in stereo, with drums and a hiss, whose hearing tells its progress', t => {
    const cwd = scratchFolder(t);
    const drums = "aevalsrc='0.5*exp(-30*mod(t,0.5))*sin(380*t)|0.3*exp(-25*mod(t+0.25,0.5))*(random(0)-0.5)':d=14";
    recordTune(join(cwd, 'tune.wav'), 9, '-f', 'lavfi', '-i', drums, '-filter_complex', '[1][0]amix', '-ac', '2', '-ar', '22050');
    const samples = new Int16Array(Uint8Array.from(ffmpeg('-i', join(cwd, 'tune.wav'), '-f', 's16le', '-')).buffer);
    const shares = [];
    const song = core.hear(samples, {}, {channelCount: 2, onProgress: share => shares.push(share)});
    assert.deepEqual([shares.length, shares.at(-1)], [2, 1]);
    assert.throws(() => core.hear(samples, {}, {channelCount: 2, onProgress: () => false}), {kind: 'cancelled'});
    succeed(['plan', 'tune.wav'], {cwd});
    assert.equal(digest(core.plan(song, {name: 'tune'}).track), digest(readFileSync(join(cwd, 'tune.track.json'))));
});
