import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {copyFileSync, mkdirSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';

import {program, scratchFolder} from './program.js';

export const pageIn = folder => ({
    [`${folder}/index.html`]: 'the page',
    [`${folder}/sledsong.wasm`]: 'the module',
    [`${folder}/assets/main.js`]: 'the script',
});

/** Gives a copy of the program, in the folder bin of a tree of these files. */
export function install(t, files) {
    const root = scratchFolder(t);
    for (const [path, contents] of Object.entries({...files, 'bin/notes.txt': 'private'})) {
        mkdirSync(dirname(join(root, path)), {recursive: true});
        writeFileSync(join(root, path), contents);
    }
    copyFileSync(program, join(root, 'bin/sledsong'));
    return join(root, 'bin/sledsong');
}

export async function serve(t, copy, args = ['serve']) {
    const server = spawn(copy, [...args, '--port', '0'], {cwd: dirname(copy)});
    t.after(() => server.kill());
    const printed = String(await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]));
    assert.match(printed, /^http:\/\/127\.0\.0\.1:\d+\/\n$/);
    return Number(new URL(printed).port);
}
