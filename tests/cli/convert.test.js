import assert from 'node:assert/strict';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {scale} from '../support/midi.js';
import {assertRefused, projectFile, run, scratchFolder, succeed} from '../support/program.js';
import {assertNear, levelsOf, onsetSeconds} from '../support/video.js';

const hop = projectFile('tests/ride/tracks/hop.track.json');

test('a track rides the same as .trk and back, and the losses are named', t => {
    const cwd = scratchFolder(t);
    assert.match(run(['convert', hop, '-o', 'a.TRK'], {cwd}).stderr, /warning: a .trk file cannot hold the title/);
    succeed(['convert', 'a.TRK', '-o', 'b.track.json'], {cwd});
    for (const name of ['a.TRK', 'b.track.json']) {
        assert.equal(succeed(['check', name, '--hashes'], {cwd}), succeed(['check', hop, '--hashes']));
    }
    succeed(['render', 'a.TRK', '-o', 'a.svg', '--physics', 'web'], {cwd});
    assertRefused(run(['convert', 'a.TRK', '-o', 'a.TRK'], {cwd}), 2, 'overwrite');
    assertRefused(run(['convert', 'a.TRK', '-o', 'a.sol'], {cwd}), 2, '.track.json or .trk');
});

test('--physics overrides the guess', () => {
    assert.match(succeed(['check', hop, '--physics', 'LRO, 6.1']), /Physics: desktop,6.1,no-remount/);
    assertRefused(run(['check', hop, '--physics', 'flash']), 2, '--physics must be', 'flash');
});

test('a bundle has both formats, a note, and audio that starts with the ride', t => {
    const cwd = scratchFolder(t);
    writeFileSync(join(cwd, 'scale.mid'), scale);
    succeed(['plan', 'scale.mid', '--bundle', 'out/here', '--beam', '2'], {cwd});
    const folder = join(cwd, 'out/here');
    assert.deepEqual(readdirSync(folder).sort(), ['scale.ogg', 'scale.track.json', 'scale.trk', 'scale.txt']);
    assertNear(onsetSeconds(levelsOf(join(folder, 'scale.ogg')), 0, 2), 1.75, 0.015);
    assert.match(readFileSync(join(folder, 'scale.trk'), 'latin1'), /scale.ogg\r\n0/);
    assertRefused(run(['plan', 'scale.ogg', '--bundle', '.'], {cwd: folder}), 2, 'overwrite');
});
