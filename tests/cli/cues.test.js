import assert from 'node:assert/strict';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {scale} from '../support/midi.js';
import {assertRefused, run, scratchFolder, succeed} from '../support/program.js';
import {isHit} from '../support/rides.js';

function withScale(t) {
    const cwd = scratchFolder(t);
    writeFileSync(join(cwd, 'scale.mid'), scale);
    const plan = (...flags) => {
        succeed(['plan', 'scale.mid', '--beam', '2', ...flags], {cwd});
        return JSON.parse(readFileSync(join(cwd, 'scale.track.json')));
    };
    return {cwd, plan};
}

test('an unedited sheet gives the planner\'s own cues', t => {
    const {cwd, plan} = withScale(t);
    succeed(['cues', 'scale.mid'], {cwd});
    const cuesOf = track => track.sledsong.cues.map(({kind, frame}) => [kind, frame]);
    assert.deepEqual(cuesOf(plan('--cues', 'scale.cues.csv')), cuesOf(plan()));
});

test('he lands on a list of times, which come back from the track', t => {
    const {cwd, plan} = withScale(t);
    writeFileSync(join(cwd, 'times.txt'), '0\r\n1,25\r\n0:03\r\n');
    const track = plan('--cues', 'times.txt');
    assert.deepEqual(track.sledsong.cues.filter(isHit).map(cue => cue.frame), [70, 120, 190]);
    writeFileSync(join(cwd, 'old.json'), JSON.stringify(track));
    assert.deepEqual(plan('--cues', 'old.json'), track);
    assertRefused(run(['plan', 'scale.mid', '--cues', 'times.txt', '-o', 'times.txt'], {cwd}), 2, 'overwrite');
});

test('a bad row is named', t => {
    const {cwd} = withScale(t);
    writeFileSync(join(cwd, 'bad.csv'), 'time;kind\n1;landing\n2;crash\n');
    assertRefused(run(['plan', 'scale.mid', '--cues', 'bad.csv'], {cwd}), 2, 'bad.csv: row 3: the kind');
});
