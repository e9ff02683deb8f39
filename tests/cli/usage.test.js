import assert from 'node:assert/strict';
import {readFileSync, truncateSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {assertRefused, projectFile, run, scratchFolder, succeed} from '../support/program.js';

test('--version and --help print to stdout', () => {
    assert.match(succeed(['--version']), /^sledsong \d+\.\d+\.\d+\n$/);
    assert.match(succeed(['--help']), /plan[^]*check[^]*info/);
});

test('the docs mention every flag', () => {
    const docs = ['commands', 'settings'].map(page => readFileSync(projectFile(`docs/${page}.md`), 'utf8')).join('');
    for (const command of ['plan', 'render', 'check', 'info', 'serve']) {
        for (const flag of succeed([command, '--help']).match(/--(?!help)[a-z-]+/g)) {
            assert.ok(docs.includes(`\`${flag}`), flag);
        }
    }
});

test('without a command it prints the help as an error', () => {
    const {status, stdout, stderr} = run([]);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /Usage/);
});

test('wrong usage is one line', () => {
    assertRefused(run(['dance']), 2, 'dance', '--help');
    assertRefused(run(['plan']), 2, 'SONG', 'sledsong plan --help');
    assertRefused(run(['plan', 'song.mid', '--colour']), 2, '--colour');
    assertRefused(run(['plan', 'song.mid', '--threads', '0']), 2, '--threads');
    assertRefused(run(['plan', 'song.mid', '--landings', '11']), 2, '--landings', '0.3 to 10', '11');
    assertRefused(run(['plan', 'song.mid', '--preset', 'wild']), 2, '--preset', 'calm');
    assertRefused(run(['plan', 'song.mid', '--from', '9', '--to', '3']), 2, '--to', '--from');
    assertRefused(run(['check', 'a.track.json', '--json', '--hashes']), 2, '--json', '--hashes');
});

for (const command of ['plan', 'check', 'info']) {
    test(`${command} names an unreadable file and the cause`, t => {
        const cwd = scratchFolder(t);
        writeFileSync(join(cwd, 'empty'), '');
        writeFileSync(join(cwd, 'prose'), 'Neither a song nor a track.\n');
        writeFileSync(join(cwd, 'huge'), '');
        truncateSync(join(cwd, 'huge'), 2 ** 30);
        assertRefused(run([command, 'absent'], {cwd}), 2, 'absent: ', 'No such file');
        assertRefused(run([command, 'two\nlines'], {cwd}), 2, 'two lines: ');
        assertRefused(run([command, cwd], {cwd}), 2, `${cwd}: `, 'directory');
        assertRefused(run([command, 'empty'], {cwd}), 2, 'empty: ', 'is empty');
        assertRefused(run([command, 'prose'], {cwd}), 2, 'prose: ', command === 'check' ? 'JSON' : 'MIDI');
        assertRefused(run([command, 'huge'], {cwd}), 2, 'huge: ', '256 MB');
    });
}
