import assert from 'node:assert/strict';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {midiOf, scale} from '../support/midi.js';
import {assertRefused, projectFile, run, scratchFolder, succeed} from '../support/program.js';

function songFile(t, bytes) {
    const path = join(scratchFolder(t), 'scale.mid');
    writeFileSync(path, bytes);
    return path;
}

test('it shows the notes and parts, under the name of the file', t => {
    assert.match(succeed(['info', songFile(t, scale)]), /^scale: 8 notes, from 0:00.00 to 0:03.50\n\nPart.*\n +1 +1 +1 +1 +8 /);
});

test('--json gives the same', t => {
    const {parts, listening, ...song} = JSON.parse(succeed(['info', songFile(t, scale), '--json']));
    assert.deepEqual(song, {title: 'scale', artist: '', notes: 8, drumNotes: 0, firstOnset: 0, lastOnset: 3.5, warnings: []});
    assert.deepEqual(parts, [{part: 1, name: parts[0].name, track: 1, port: 1, channel: 1, program: 1, drums: false, notes: 8}]);
    assert.deepEqual(listening.tune, [{from: 0, to: 3.5, part: 1}]);
    assert.deepEqual(listening.sections, [{from: 0, label: 'A'}]);
});

test('it shows the tune, the sections with their phrases, and the climax', () => {
    const shown = succeed(['info', projectFile('songs/fur-elise.mid')]);
    assert.match(shown, /\nThe tune is in\n +1 .*: 0:00.91-/);
    assert.match(shown, /\nA +0:00.91 +#+ +1 =1 =1 =1\nB /);
    assert.match(shown, /\nThe climax is at 0:\d\d.\d\d.\n$/);
});

test('--json counts phrases and sections from 1', () => {
    const {sections, phrases, climax} = JSON.parse(succeed(['info', projectFile('songs/fur-elise.mid'), '--json'])).listening;
    assert.deepEqual(phrases.slice(0, 2).map(({phrase, section, echoOf, lead, part}) => [phrase, section, echoOf, lead, part]),
        [[1, 1, null, 'tune', 1], [2, 1, 1, 'tune', 1]]);
    assert.equal(sections[1].from, phrases.find(phrase => phrase.section === 2).from);
    assert.ok(climax > sections[1].from);
});

test('a song without notes has no onsets', t => {
    const song = JSON.parse(succeed(['info', songFile(t, midiOf([])), '--json']));
    assert.deepEqual([song.notes, song.firstOnset, song.lastOnset, song.listening], [0, null, null, undefined]);
});

test('a damaged song gives what it holds, with a warning', t => {
    const {status, stdout, stderr} = run(['info', songFile(t, scale.subarray(0, -20)), '--json']);
    assert.equal(status, 0);
    assert.equal(JSON.parse(stdout).notes, 6);
    assert.match(stderr, /scale.mid: warning: /);
});

test('a song given as a track is called a song', () => {
    assertRefused(run(['check', projectFile('songs/fur-elise.mid')]), 2, 'fur-elise.mid: ', 'MIDI file');
});
