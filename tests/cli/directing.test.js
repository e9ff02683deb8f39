import assert from 'node:assert/strict';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {midiOf} from '../support/midi.js';
import {assertRefused, run, scratchFolder, succeed} from '../support/program.js';

function withDirections(t, text) {
    const cwd = scratchFolder(t);
    writeFileSync(join(cwd, 'tune.mid'), midiOf(Array.from({length: 24}, (_, note) => 60 + (note * 5) % 12)));
    writeFileSync(join(cwd, 'show.txt'), text);
    return cwd;
}

test('plan follows directions, reports the rest, and takes them from a track again', t => {
    const cwd = withDirections(t, '0:05 loop\n\n2:00 flip\n');
    const printed = succeed(['plan', 'tune.mid', '--direct', 'show.txt', '-o', 'first.json'], {cwd});
    assert.match(printed, /^Verified .*\d loops?/m);
    assert.match(printed, /^Not met: line 3, 2:00 flip: it lies outside the music/m);
    const {unmetDirections} = JSON.parse(succeed(['plan', 'tune.mid', '--direct', 'first.json', '--json'], {cwd}));
    assert.deepEqual(unmetDirections.map(({from, word}) => [from, word]), [[120, 'flip']]);
    assert.deepEqual(readFileSync(join(cwd, 'tune.track.json')), readFileSync(join(cwd, 'first.json')));
});

test('each command refuses an unknown word before it plans', t => {
    const cwd = withDirections(t, '0:05 loop\n0:08 clam\n');
    for (const command of ['plan', 'cues', 'render', 'coaster']) {
        assertRefused(run([command, 'tune.mid', '--direct', 'show.txt'], {cwd}), 2, 'show.txt: line 2', '"calm"');
    }
});

test('a coaster says which directions it has no use for', t => {
    const cwd = withDirections(t, '0:02-0:06 calm\n0:03 stairs\n0:07 layout=tall\n');
    const printed = succeed(['coaster', 'tune.mid', '--direct', 'show.txt', '--size', '64x36', '-o', 'c.png'], {cwd});
    assert.deepEqual(printed.match(/^Not met: [^:]*:\d\d \w+/gm), ['Not met: line 3, 0:07 layout']);
});

test('a view holds for its span', t => {
    const cwd = withDirections(t, '0:03-0:05 view=chase\n');
    succeed(['plan', 'tune.mid', '--direct', 'show.txt'], {cwd});
    const picture = (at, ...flags) => {
        succeed(['render', 'tune.track.json', '--at', at, '--size', '96x54', '-o', 'a.png', ...flags], {cwd});
        return readFileSync(join(cwd, 'a.png'));
    };
    assert.deepEqual(picture('6'), picture('6', '--view', 'first-person'));
    assert.notDeepEqual(picture('8'), picture('8', '--view', 'first-person'));
    const toldOfSvg = at => run(['render', 'tune.track.json', '--at', at, '-o', 'a.svg'], {cwd}).stderr;
    assert.match(toldOfSvg('6'), /warning: a 3D view cannot be an SVG/);
    assert.equal(toldOfSvg('8'), '');
});

test('figures lists words that a direction takes', t => {
    const names = succeed(['figures']).match(/^\S+/gm);
    assert.ok(names.includes('loop') && names.includes('stairs'));
    succeed(['cues', 'tune.mid', '--direct', 'show.txt'], {cwd: withDirections(t, names.map(name => `5 ${name}\n`).join(''))});
});

test('cues keeps an edited sheet unless it is forced, and plan warns of a column that it ignores', t => {
    const cwd = withDirections(t, '');
    const sheet = join(cwd, 'tune.cues.csv');
    assert.match(run(['cues', 'tune.mid', '--direct', 'show.txt'], {cwd}).stderr, /no directions/);
    succeed(['cues', 'tune.mid', '--landings', '1'], {cwd});
    const edited = 'time,speed\n1,fast\n2,slow\n';
    writeFileSync(sheet, edited);
    assertRefused(run(['cues', 'tune.mid'], {cwd}), 2, 'edited', '--force');
    assert.equal(readFileSync(sheet, 'utf8'), edited);
    assert.match(run(['plan', 'tune.mid', '--cues', sheet], {cwd}).stderr, /speed/);
    succeed(['cues', 'tune.mid', '--force'], {cwd});
    assert.notEqual(readFileSync(sheet, 'utf8'), edited);
});
