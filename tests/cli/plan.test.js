import assert from 'node:assert/strict';
import {Buffer} from 'node:buffer';
import {spawnSync} from 'node:child_process';
import {lstatSync, mkdirSync, readFileSync, readdirSync, statSync, symlinkSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {midiOf, scale, titledNote} from '../support/midi.js';
import {assertRefused, program, run, scratchFolder, succeed} from '../support/program.js';

/** A minute, which is long enough for set pieces. */
const tune = midiOf(Array.from({length: 120}, (_, i) => 60 + i * 7 % 12));

/** A folder that holds scale.mid and an earlier old.json. */
function folderWithSong(t, song = scale) {
    const cwd = scratchFolder(t);
    writeFileSync(join(cwd, 'scale.mid'), song);
    writeFileSync(join(cwd, 'old.json'), 'earlier', {mode: 0o600});
    return cwd;
}

const textIn = (cwd, name) => readFileSync(join(cwd, name), 'utf8');

function assertUntouched(cwd) {
    assert.deepEqual(readdirSync(cwd).sort(), ['old.json', 'scale.mid']);
    assert.equal(textIn(cwd, 'old.json'), 'earlier');
}

test('it saves a track that passes its check, named after the song', t => {
    const cwd = folderWithSong(t);
    const {status, stdout, stderr} = run(['plan', 'scale.mid'], {cwd});
    assert.deepEqual([status, stderr], [0, '']);
    assert.match(stdout, /^scale: .* lines\nVerified \d+ landings[^]*Saved scale.track.json; .*\n$/);
    assert.deepEqual(readdirSync(cwd).sort(), ['old.json', 'scale.mid', 'scale.track.json']);
    const report = JSON.parse(succeed(['check', 'scale.track.json', '--json'], {cwd}));
    assert.ok(report.cues.length > 0);
    assert.deepEqual([report.portabilityFaults, report.warnings], [[], []]);
});

test('--json sums up the saved track', t => {
    const cwd = folderWithSong(t, tune);
    const {framesSimulated, setPiecesByKind, ...summary} =
        JSON.parse(succeed(['plan', 'scale.mid', '-o', 'a b.json', '--json'], {cwd}));
    const {duration, lines, sledsong: {musicStart, cues, missed}} = JSON.parse(textIn(cwd, 'a b.json'));
    const count = kind => cues.filter(cue => cue.kind === kind).length;
    assert.ok(framesSimulated > duration);
    assert.deepEqual(summary, {
        output: 'a b.json', label: 'scale', duration, lines: lines.length, musicStart, missed,
        landings: count('landing'), bumps: count('bump'), takeoffs: count('takeoff'),
        setPieces: cues.filter(cue => cue.endFrame).length, unmetDirections: [], voices: [], warnings: [],
    });
    assert.ok(summary.setPieces > 0);
    assert.equal(Object.values(setPiecesByKind).reduce((sum, each) => sum + each), summary.setPieces);
    for (const [kind, times] of Object.entries(setPiecesByKind)) assert.equal(times, count(kind), kind);
});

test('--set-pieces picks the kinds, which the summary counts and the track records', t => {
    const cwd = folderWithSong(t, tune);
    const plan = list => succeed(['plan', 'scale.mid', '--set-pieces', list], {cwd});
    const saved = () => JSON.parse(textIn(cwd, 'scale.track.json')).sledsong.settings.setPieces;
    assert.match(plan('Flips'), /^Verified \d+ landings, (\d+ bumps?, )?(\d+ take-offs?, )?\d+ flips?$/m);
    assert.equal(saved(), 'flip');
    assert.doesNotMatch(plan('-arc'), /arc/);
    assert.match(saved(), /^loop,flip,/);
    succeed(['check', 'scale.track.json'], {cwd});
    assertRefused(run(['plan', 'scale.mid', '--set-pieces', 'arc,spin'], {cwd}), 2, 'loop, arc, flip', '"spin"');
});

test("a title that is not UTF-8 gives way to the file's name", t => {
    for (const [encoding, label] of [['utf8', 'Für Elise'], ['latin1', 'scale']]) {
        const cwd = folderWithSong(t, titledNote(Buffer.from('Für Elise', encoding)));
        assert.equal(JSON.parse(succeed(['plan', 'scale.mid', '--json'], {cwd})).label, label);
    }
});

test('flags override a preset wherever they stand, and the last of a kind counts', t => {
    const cwd = folderWithSong(t);
    const flags = ['--speed', 'Fast', '--take=2', '--red-pads=off', '--preset', 'calm', '--take', '3', '--to', '0:03'];
    succeed(['plan', ...flags, 'scale.mid'], {cwd});
    const {speed, take, redPads, redLoops, excitement, to} = JSON.parse(textIn(cwd, 'scale.track.json')).sledsong.settings;
    assert.deepEqual([speed, take, redPads, redLoops, excitement, to], ['fast', 3, false, true, 0.2, 3]);
});

test('it replaces an earlier file through a link, and keeps its permissions', t => {
    const cwd = folderWithSong(t);
    symlinkSync('old.json', join(cwd, 'link.json'));
    succeed(['plan', 'scale.mid', '-o', 'link.json'], {cwd});
    assert.ok(lstatSync(join(cwd, 'link.json')).isSymbolicLink());
    assert.equal(JSON.parse(textIn(cwd, 'old.json')).version, '6.2');
    assert.equal(statSync(join(cwd, 'old.json')).mode & 0o777, 0o600);
});

test('a write that fails midway leaves the earlier file and nothing else', t => {
    const cwd = folderWithSong(t);
    const limited = ['-c', 'ulimit -f 1 && exec "$@"', 'sh', program, 'plan', 'scale.mid', '-o', 'old.json'];
    assertRefused(spawnSync('sh', limited, {cwd, encoding: 'utf8'}), 3, 'old.json: cannot write it');
    assertUntouched(cwd);
});

test('a song that cannot be planned leaves the earlier file', t => {
    const cwd = folderWithSong(t, midiOf([]));
    assertRefused(run(['plan', 'scale.mid', '-o', 'old.json'], {cwd}), 2, 'scale.mid: ', 'no notes');
    assertUntouched(cwd);
});

test('an output that cannot be saved is refused', t => {
    const cwd = folderWithSong(t);
    assertRefused(run(['plan', 'scale.mid', '-o', 'absent/a.json'], {cwd}), 2, 'absent/a.json: ', 'folder');
    assertRefused(run(['plan', 'scale.mid', '-o', './scale.mid'], {cwd}), 2, 'overwrite the input');
    assertUntouched(cwd);
    assert.deepEqual(new Uint8Array(readFileSync(join(cwd, 'scale.mid'))), scale);
    mkdirSync(join(cwd, 'tracks'));
    assertRefused(run(['plan', 'scale.mid', '-o', 'tracks'], {cwd}), 2, 'tracks: ', 'is a folder');
});
