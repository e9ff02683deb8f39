// Runs in a folder where npm.sh has installed the package.
import assert from 'node:assert/strict';
import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {copyFileSync, readFileSync, writeFileSync} from 'node:fs';
import {get} from 'node:http';
import {test} from 'node:test';

import {assertRefused, faultFile, projectFile, succeed} from '../support/program.js';

const installed = 'node_modules/.bin/sledsong';
const run = (...args) => spawnSync(installed, args, {encoding: 'utf8'});
const assertSameBytes = (one, other) => assert.ok(readFileSync(one).equals(readFileSync(other)), `${one} is not ${other}`);

const song = 'Für 雪.mid';
copyFileSync(projectFile('songs/can-can.mid'), song);

test("it plans, checks and converts with the native program's bytes and reports", () => {
    writeFileSync('show.txt', '0:04 loop\n');
    writeFileSync('words.lrc', '[00:02.00]La la\n');
    const flags = ['--scenery', song, '--to', '0:10', '--preset', 'crazy', '--red-loops=off', '--direct', 'show.txt', '--lyrics', 'words.lrc'];
    const native = JSON.parse(succeed(['plan', ...flags, '--json', '-o', 'native.json']));
    assert.deepEqual(JSON.parse(run('plan', ...flags, '--json').stdout), {...native, output: 'Für 雪.track.json'});
    assertSameBytes('Für 雪.track.json', 'native.json');
    assert.equal(run('plan', ...flags, '-o', '-').stdout, readFileSync('native.json', 'utf8'));
    assert.match(run('check', 'native.json').stdout, /Passed\n$/);

    for (const [from, ending] of [['native.json', 'trk'], ['theirs.trk', 'json']]) {
        assert.equal(run('convert', from, '-o', `ours.${ending}`).status, 0);
        succeed(['convert', from, '-o', `theirs.${ending}`]);
        assertSameBytes(`ours.${ending}`, `theirs.${ending}`);
        assert.deepEqual(JSON.parse(run('check', from, '--json').stdout), JSON.parse(succeed(['check', from, '--json'])));
    }
    writeFileSync('broken.json', JSON.stringify({...JSON.parse(readFileSync('native.json')), lines: []}));
    assert.equal(run('check', 'broken.json').status, 1);
});

test('it says what is wrong, and what it cannot do', () => {
    assertRefused(run('plan', 'absent.mid'), 2, 'absent.mid: no such file');
    assertRefused(run('plan', song, '--excitement', '7'), 2, 'from 0 to 1');
    assertRefused(run('plan', song, '--bundle', 'b'), 2, 'has no --bundle');
    assertRefused(run('plan', song, '--take', '--json'), 2, '--take needs a value');
    assertRefused(run('plan', song, '-o', 'ride.mp4'), 2, 'must end in');
    copyFileSync(faultFile('song-offset.track.json'), 'own.json');
    assertRefused(run('convert', 'own.json', '-o', './own.json'), 2, 'would replace an input');
    assertRefused(run('plan', faultFile('01-track.mp3')), 3, 'sledsong serve');
    assertRefused(run('render', song), 3, 'native program');
    assert.equal(run('--version').stdout, succeed(['--version']));
});

test('it serves the page, under the names of this machine alone', async t => {
    const server = spawn(installed, ['serve', '--port', '0']);
    t.after(() => server.kill());
    const url = String(await once(server.stdout, 'data')).trim();
    assert.match(await (await fetch(url)).text(), /<title>Sledsong/);
    await WebAssembly.compileStreaming(fetch(`${url}sledsong.wasm`));
    assert.equal((await fetch(url, {method: 'POST'})).status, 405);
    const [reply] = await once(get(url, {headers: {host: 'other.invalid'}}), 'response');
    assert.equal(reply.resume().statusCode, 403);
    assertRefused(run('serve', '--port', new URL(url).port), 3, 'is taken');
});

test('the library works, and has types', () => {
    writeFileSync('use.js', `import {readFileSync} from 'node:fs';
        import {load} from 'sledsong';
        const core = await load();
        const {summary, track} = core.plan(readFileSync(process.argv[2]), {settings: {to: 5}});
        console.log(core.check(track).ok, summary.landings > 0);
        // @ts-expect-error
        summary.landings.length;`);
    assert.equal(spawnSync('node', ['use.js', song], {encoding: 'utf8'}).stdout, 'true true\n');
    const types = spawnSync(projectFile('node_modules/.bin/tsc'), ['use.js', '--checkJs', '--allowJs', '--noEmit', '--strict', '--module', 'nodenext',
        '--skipLibCheck', '--types', 'node', '--typeRoots', projectFile('node_modules/@types')], {encoding: 'utf8'});
    assert.equal(types.status, 0, types.stdout);
});
