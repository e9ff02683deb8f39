import assert from 'node:assert/strict';
import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import * as released from '../released/promises.js';
import {projectFile, scratchFolder, succeed} from '../support/program.js';

const {assertSameKeys, assertWhole, releasedFile, releasedJson, song} = released;
const flagsOf = settings => settings.flatMap(([flag, , value]) => (value === true ? [`--${flag}`] : [`--${flag}`, `${value}`]));

for (const name of released.releasedTracks) {
    test(`${name} of 0.1 opens whole, and rides to the same hashes`, () => {
        const path = releasedFile(name);
        assert.equal(succeed(['check', path, '--hashes']), readFileSync(`${path}.hashes`, 'utf8'));
        assertWhole(JSON.parse(succeed(['check', path, '--json'])), releasedJson(`${name}.check.json`));
        if (name.endsWith('.json')) assertWhole(JSON.parse(succeed(['convert', path, '-o', '-'])), releasedJson(name));
    });
}

test('a cue sheet and an edited track of 0.1 are followed', () => {
    const editsFrom = name => JSON.parse(succeed(['plan', song, '--cues', releasedFile(name), '--to', '5', '--beam', '1', '-o', '-'])).sledsong.edits;
    assertWhole(editsFrom('edited.track.json'), releasedJson('edited.track.json').sledsong.edits);
    assert.deepEqual(editsFrom('sheet.cues.csv').map(cue => cue.time), [0, 0.75, 1.5, 2, 2.75, 3, 3.5, 3.75, 4.5]);
});

test('the settings and JSON keys of 0.1 hold', t => {
    const cwd = scratchFolder(t);
    const flags = ['--output', 'a.json', '--json', '--threads', '1', '--no-simd', ...flagsOf(released.settings)];
    assertSameKeys(JSON.parse(succeed(['plan', song, ...flags], {cwd})), releasedJson('tune.plan.json'));
    const track = JSON.parse(readFileSync(join(cwd, 'a.json'), 'utf8'));
    assertSameKeys(track, releasedJson('plain.track.json'));
    assertWhole(track.sledsong.settings, released.settingsByKey);
    assertWhole(JSON.parse(succeed(['info', song, '--json'])), releasedJson('tune.info.json'));
    for (const preset of released.presets) {
        assert.match(succeed(['cues', song, '--preset', preset, '-o', '-']), /^time,kind,strength,move\b/);
    }
});

test('the other flags of 0.1 hold', t => {
    const cwd = scratchFolder(t);
    const [track, recording] = [releasedFile('plain.track.json'), projectFile('tests/faults/01-track.mp3')];
    const font = ['--soundfont', '/usr/share/sounds/sf2/FluidR3_GM.sf2'];
    const film = ['--size', '32x18', '--title', 'T', '--no-title', '--no-fade'];
    const look = [...film, '--view', 'side', '--theme', 'night', '--zoom', '2', '--no-trail', '--no-strip'];
    const ofCoaster = /^(landings|excitement|speed|loops|set-pieces|take|parts|from|to|min-gap)$/;
    const coasterFlags = flagsOf(released.settings.filter(([flag]) => ofCoaster.test(flag)));
    for (const [output, ...args] of [
        ['a.csv', 'cues', song, ...flagsOf(released.settings)],
        ['a.track.json', 'plan', song, '--to', '1', '--bundle', 'b', ...font],
        ['b.trk', 'plan', song, '--to', '1', '--bundle', 'b', '--audio', recording],
        ['a.trk', 'convert', track, '--physics', 'web'],
        ['a.png', 'render', song, '--at', '1', '--cues', 'a.csv', '--threads', '1', '--no-simd', '--preset', 'calm', ...look, ...flagsOf(released.settings)],
        ['a.svg', 'render', track, '--sheet', '--physics', 'web'],
        ['a.mp4', 'render', track, '--song', song, '--fps', '2', '--from', '1', '--to', '2', ...font, ...look],
        ['a.webm', 'render', track, '--audio', recording, '--audio-offset', '0.5', '--fps', '2', '--to', '1', ...film],
        ['a.glb', 'coaster', song, '--preset', 'calm', '--fps', '1', ...font, ...coasterFlags],
        ['b.png', 'coaster', '--classic', 'torus', '--p', '2', '--q', '3', '--at', '1', '--audio', recording, '--audio-offset', '1', ...film],
    ]) {
        succeed([...args, '-o', output], {cwd});
        assert.ok(existsSync(join(cwd, output)), output);
    }
    assert.match(succeed(['check', track, '--physics', 'lra']), /Physics: lra/);
    assert.match(succeed(['serve', '--help']), /--port/);
});
