import assert from 'node:assert/strict';
import {copyFileSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {projectFile, scratchFolder, succeed} from '../support/program.js';
import {recordTune} from '../support/recording.js';
import {install, pageIn, serve} from '../support/serving.js';

const readme = readFileSync(projectFile('README.md'), 'utf8');

test('every command of the README works', async t => {
    const cwd = scratchFolder(t);
    copyFileSync(projectFile('songs/can-can.mid'), join(cwd, 'song.mid'));
    recordTune(join(cwd, 'song.mp3'), 0.3);
    writeFileSync(join(cwd, 'song.lrc'), '[00:01.00]La la la\n');
    writeFileSync(join(cwd, 'show.txt'), readme.match(/```text\n([^`]*)```/)[1]);
    const commands = readme.match(/^sledsong [^#\n]*/gm).map(line => line.match(/"[^"]*"|\S+/g).slice(1));
    assert.ok(commands.length >= 8);
    for (const words of commands) {
        const args = words.map(word => word.replaceAll('"', ''));
        if (args[0] === 'serve') {
            await serve(t, install(t, pageIn('web')), args);
            continue;
        }
        if (args.includes('edited.track.json')) copyFileSync(join(cwd, 'song.track.json'), join(cwd, 'edited.track.json'));
        // One frame a second shows that it films, in a fortieth of the time.
        const printed = succeed(['render', 'coaster'].includes(args[0]) ? [...args, '--fps', '1'] : args, {cwd});
        assert.doesNotMatch(printed, /^Not met|^Missed \d+ landing/m, words.join(' '));
        if (args.includes('-o')) assert.ok(statSync(join(cwd, args[args.indexOf('-o') + 1])).size > 0);
    }
});
