import assert from 'node:assert/strict';
import {Buffer} from 'node:buffer';
import {readFileSync} from 'node:fs';
import process from 'node:process';
import {test} from 'node:test';

import {Sledsong} from '../../apps/wasm/sledsong.js';
import {midiOf, scale, titledNote} from '../support/midi.js';
import {projectFile, run, succeed} from '../support/program.js';

const core = await Sledsong.load(readFileSync(process.env.SLEDSONG_MODULE));

const badInput = message => ({name: 'SledsongError', kind: 'badInput', message});

test('info and check give the native reports', () => {
    const song = projectFile('songs/can-can.mid');
    const native = JSON.parse(succeed(['info', song, '--json']));
    delete native.listening;
    assert.deepEqual(core.info(readFileSync(song), {name: 'can-can'}), native);
    for (const name of ['long', 'crash']) {
        const track = projectFile(`tests/ride/tracks/${name}.track.json`);
        assert.deepEqual(core.check(readFileSync(track)), JSON.parse(run(['check', track, '--json']).stdout));
    }
});

test('a song with no title takes the name that it is given', () => {
    assert.equal(core.info(scale.buffer, {name: 'Étude'}).title, 'Étude');
});

test('a title that is not UTF-8 gives way to the name', () => {
    const labelOf = encoding => core.plan(titledNote(Buffer.from('Für Elise', encoding)), {name: 'elise'}).summary.label;
    assert.deepEqual([labelOf('utf8'), labelOf('latin1')], ['Für Elise', 'elise']);
});

test('bad input is an error that gives the cause', () => {
    const text = words => new TextEncoder().encode(words);
    assert.throws(() => core.plan(text('no song')), badInput(/MIDI/));
    assert.throws(() => core.check(text('{"version":6.2}')), badInput('lines is missing'));
    assert.throws(() => core.check(text('{"lines":[')), badInput(/cut short/));
    assert.throws(() => core.check(new ArrayBuffer(2 ** 28 + 1)), badInput(/256 MB/));
    assert.throws(() => core.plan(scale, {settings: {beam: 0}}), badInput(/--beam must be/));
    assert.throws(() => core.plan(scale, {settings: {beam: [1]}}), badInput(/beam must be/));
    assert.throws(() => core.plan(scale, {settings: {colour: 1}}), badInput('there is no setting "colour"'));
    assert.throws(() => core.plan(scale, {settings: 'calm'}), badInput(/JSON object/));
    assert.throws(() => core.plan(midiOf([])), badInput(/no notes/));
});

test("a saved track's settings plan it again", () => {
    const {track} = core.plan(scale, {settings: {preset: 'calm', take: 5, setPieces: 'Flips, arcs'}});
    const {settings} = JSON.parse(new TextDecoder().decode(track)).sledsong;
    assert.deepEqual([settings.speed, settings.setPieces], ['slow', 'arc,flip']);
    assert.deepEqual(core.plan(scale, {settings}).track, track);
});

test('progress is reported and can cancel, after which the module works as before', () => {
    const shares = [];
    const {track} = core.plan(scale, {onProgress: share => void shares.push(share)});
    assert.ok(shares.length > 1 && shares.every(share => share >= 0 && share <= 1), String(shares));

    assert.throws(() => core.plan(scale, {onProgress: () => false}), {kind: 'cancelled'});
    assert.throws(() => core.plan(scale, {onProgress: () => assert.fail('from the page')}), /from the page/);
    assert.deepEqual(core.plan(scale).track, track);
});
