import assert from 'node:assert/strict';
import {closeSync, openSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {assertRefused, projectFile, run, scratchFolder, succeed} from '../support/program.js';

const golden = name => projectFile(`tests/ride/tracks/${name}`);
const landing = {kind: 'landing', rider: 0, frame: 67, line: 2};

function hopWith(t, members) {
    const path = join(scratchFolder(t), 'hop.track.json');
    writeFileSync(path, JSON.stringify({...JSON.parse(readFileSync(golden('hop.track.json'))), ...members}));
    return path;
}

const withCues = (...cues) => ({sledsong: {format: 1, musicStart: 0, cues}});

test('a track that meets its cues passes', t => {
    assert.equal(succeed(['check', hopWith(t, withCues(landing))]),
        'hop: 0:03.00 of riding on 3 lines\nPhysics: web,6.2,no-remount (linerider.com)\nHe stays on his sled\nVerified 1 landing\nPassed\n');
});

test('an unmet cue fails it, and is named', t => {
    const path = hopWith(t, withCues(landing, {kind: 'takeoff', rider: 0, frame: 40}));
    const text = run(['check', path]);
    assert.equal(text.status, 1);
    assert.match(text.stdout, /Failed to meet 1 take-off, at 0:01.00\nFailed\n$/);
    const json = run(['check', path, '--json']);
    assert.equal(json.status, 1);
    assert.deepEqual(JSON.parse(json.stdout), {
        ok: false, label: 'hop', duration: 120, lastFrame: 120, physics: 'web,6.2,no-remount', lines: 3, riders: [{crashFrame: null}],
        cues: [{...landing, met: true}, {kind: 'takeoff', rider: 0, frame: 40, met: false}],
        missed: [], sections: [], portabilityFaults: [], warnings: [],
    });
});

test('a crash fails it', () => {
    const {status, stdout} = run(['check', golden('crash.track.json')]);
    assert.equal(status, 1);
    assert.match(stdout, /He crashes at 0:0\d.\d\d \(frame \d+\)/);
});

test('--hashes prints the golden hashes, crash or no crash', () => {
    for (const name of ['long', 'crash']) {
        assert.equal(succeed(['check', golden(`${name}.track.json`), '--hashes']),
            readFileSync(golden(`${name}.hashes`), 'utf8'));
    }
});

test('a track that is not portable passes with a warning', t => {
    const {status, stderr} = run(['check', hopWith(t, {startPosition: {x: 0.1, y: 0}})]);
    assert.equal(status, 0);
    assert.match(stderr, /^sledsong: .*hop.track.json: warning: .*0.25 px\n$/);
});

test('a label cannot steer the terminal, and survives in JSON', t => {
    const label = 'a\x1b[2J\n"b"';
    const path = hopWith(t, {label});
    assert.ok(succeed(['check', path]).startsWith('a [2J "b": '));
    assert.equal(JSON.parse(succeed(['check', path, '--json'])).label, label);
});

test('a bad value is refused with its place', t => {
    assertRefused(run(['check', hopWith(t, {lines: [{id: 1, type: 0}]})]), 2, 'hop.track.json: lines[0].x1 is missing');
});

test('a result that cannot be printed is a failure', t => {
    const readOnly = openSync(hopWith(t, {}), 'r');
    t.after(() => closeSync(readOnly));
    const {status, stderr} = run(['check', golden('hop.track.json')], {stdio: ['ignore', readOnly, 'pipe']});
    assert.deepEqual([status, stderr], [3, 'sledsong: cannot write to standard output\n']);
});

test('it counts each kind of set piece by its own noun', t => {
    const cwd = scratchFolder(t);
    const track = JSON.parse(readFileSync(projectFile('tests/ride/tracks/hop.track.json'), 'utf8'));
    const missed = ['ceiling', 'stairs', 'stairs', 'hills', 'hills'].map(kind => ({kind, frame: 40, endFrame: 80}));
    writeFileSync(join(cwd, 'a.json'), JSON.stringify({...track, sledsong: {format: 1, musicStart: 0, cues: [], missed}}));
    assert.match(succeed(['check', 'a.json'], {cwd}), /1 ceiling hit, .*\n.* 2 staircases, .*\n.* 2 ranges of hills, /);
});
