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
    const {parts, ...song} = JSON.parse(succeed(['info', songFile(t, scale), '--json']));
    assert.deepEqual(song, {title: 'scale', artist: '', notes: 8, drumNotes: 0, firstOnset: 0, lastOnset: 3.5, warnings: []});
    assert.deepEqual(parts, [{part: 1, name: parts[0].name, track: 1, port: 1, channel: 1, program: 1, drums: false, notes: 8}]);
});

test('a song without notes has no onsets', t => {
    const song = JSON.parse(succeed(['info', songFile(t, midiOf([])), '--json']));
    assert.deepEqual([song.notes, song.firstOnset, song.lastOnset], [0, null, null]);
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
