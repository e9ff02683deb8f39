// The light program, as it is built for each system. Wine and qemu stand in for Windows and Arm.
import assert from 'node:assert/strict';
import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {projectFile, scratchFolder} from '../support/program.js';

const systems = {
    light: {runner: ['env'], file: 'sledsong'},
    windows: {runner: ['wine'], file: 'sledsong.exe'},
    arm: {runner: ['qemu-aarch64', '-L', '/usr/aarch64-linux-gnu'], file: 'sledsong'},
};
const env = {...process.env, WINEPREFIX: projectFile('build/wine'), WINEDEBUG: '-all', LC_ALL: 'C.UTF-8'};

const signatures = readFileSync(projectFile('tests/plan/signatures.txt'), 'utf8').trim().split('\n').slice(1);

/** FNV-1a, as the signatures have it. */
const hashOf = bytes => bytes.reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n).toString(16);

for (const [preset, {runner: [runner, ...flags], file}] of Object.entries(systems)) {
    const program = projectFile(`build/${preset}/${file}`);
    const run = (cwd, ...args) => spawnSync(runner, [...flags, program, ...args], {cwd, env, encoding: 'utf8'});

    test(`${preset} gives the pinned signatures`, t => {
        const cwd = scratchFolder(t);
        assert.ok(signatures.length > 0);
        for (const row of signatures) {
            const [name] = row.split(' ');
            const {framesSimulated} = JSON.parse(run(cwd, 'plan', projectFile(`songs/${name}.mid`), '--json').stdout);
            assert.equal(`${name} ${framesSimulated} ${hashOf(readFileSync(join(cwd, `${name}.track.json`)))}`, row);
        }
    });

    test(`${preset} takes paths in any script, replaces a file whole, and says what it lacks`, t => {
        const cwd = scratchFolder(t);
        mkdirSync(join(cwd, 'Пути'));
        copyFileSync(projectFile('songs/can-can.mid'), join(cwd, 'Für 雪🛷.mid'));
        writeFileSync(join(cwd, 'Пути/雪.json'), 'old');
        const plan = ['plan', 'Für 雪🛷.mid', '--to', '4', '-o'];
        assert.match(run(cwd, ...plan, 'Пути/雪.json').stdout, /Saved Пути\/雪\.json/);
        assert.equal(run(cwd, ...plan, '-').stdout, readFileSync(join(cwd, 'Пути/雪.json'), 'utf8'));
        assert.equal(run(cwd, 'convert', 'Пути/雪.json', '-o', 'Пути/é.trk').status, 0);
        assert.equal(JSON.parse(run(cwd, 'check', 'Пути/é.trk', '--json').stdout).label, 'é');
        assert.match(run(cwd, 'convert', 'Пути/é.trk', '-o', 'Пути/../Пути/é.trk').stderr, /input/);
        assert.deepEqual(readdirSync(join(cwd, 'Пути')).sort(), ['é.trk', '雪.json']);
        assert.equal(run(cwd, 'cues', 'Für 雪🛷.mid', '--to', '4').status, 0);
        assert.deepEqual(readdirSync(cwd).sort(), ['Für 雪🛷.cues.csv', 'Für 雪🛷.mid', 'Пути']);
        assert.match(run(cwd, 'render', 'Пути/雪.json').stderr, /needs sledsong-media/);
    });

    test(`${preset} serves the page that is beside it`, async t => {
        const home = join(scratchFolder(t), 'Пути');
        mkdirSync(join(home, 'web'), {recursive: true});
        writeFileSync(join(home, 'web/sledsong.wasm'), 'module');
        copyFileSync(program, join(home, file));
        const server = spawn(runner, [...flags, join(home, file), 'serve', '--port', '0'], {env, stdio: ['ignore', 'pipe', 'ignore']});
        t.after(() => server.kill());
        const url = String(await once(server.stdout, 'data')).trim();
        assert.equal(await (await fetch(`${url}sledsong.wasm`)).text(), 'module');
    });
}
