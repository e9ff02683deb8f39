import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {request} from 'node:http';
import {text} from 'node:stream/consumers';
import {test} from 'node:test';

import {assertRefused, run} from '../support/program.js';
import {install, pageIn, serve} from '../support/serving.js';

/** Unlike fetch, it sends the path as it is written. */
async function ask(port, path, method = 'GET', headers = {}) {
    const [response] = await once(request({host: '127.0.0.1', port, path, method, headers, agent: false}).end(), 'response');
    return {status: response.statusCode, type: response.headers['content-type'], body: await text(response)};
}

const refusedRun = (copy, port) => spawnSync(copy, ['serve', '--port', port], {encoding: 'utf8', timeout: 20_000});

for (const folder of ['bin/web', 'share/sledsong/web', 'web']) {
    test(`it serves the page from ${folder}`, async t => {
        const port = await serve(t, install(t, pageIn(folder)));
        assert.deepEqual(await ask(port, '/?song=can-can'), {status: 200, type: 'text/html', body: 'the page'});
        assert.equal((await ask(port, '/sledsong.wasm')).type, 'application/wasm');
        assert.match((await ask(port, '/assets/main.js')).type, /javascript/);
    });
}

test('it gives out nothing but the page, and takes nothing', async t => {
    const port = await serve(t, install(t, pageIn('bin/web')));
    const outside = ['/notes.txt', '/../notes.txt', '/%2e%2e/notes.txt', '/assets/../../notes.txt', '/..%2fnotes.txt'];
    for (const path of [...outside, '/assets/', '/assets']) assert.equal((await ask(port, path)).status, 404, path);
    for (const method of ['PUT', 'POST', 'DELETE']) assert.equal((await ask(port, '/index.html', method)).status, 405);
    assert.equal((await ask(port, '/')).body, 'the page');
});

test("it answers only to this machine's own names", async t => {
    const port = await serve(t, install(t, pageIn('web')));
    const statusFor = async host => (await ask(port, '/', 'GET', {host})).status;
    for (const host of [`LocalHost:${port}`, '127.0.0.1:8000', '[::1]']) assert.equal(await statusFor(host), 200, host);
    for (const host of [`site.example:${port}`, 'localhost.example']) assert.equal(await statusFor(host), 403, host);
});

test('it listens on loopback alone', async t => {
    const port = await serve(t, install(t, pageIn('web')));
    const hexPort = port.toString(16).toUpperCase().padStart(4, '0');
    const listening = new RegExp(`\\w+(?=:${hexPort} 0+:0000 0A )`, 'g');
    assert.deepEqual(readFileSync('/proc/net/tcp', 'utf8').match(listening), ['0100007F']);
});

test('a port that is taken is named', async t => {
    const copy = install(t, pageIn('web'));
    const port = String(await serve(t, copy));
    assertRefused(refusedRun(copy, port), 3, `port ${port}`, '--port');
});

test('without the page it says how to build it, and serves no other site', t => {
    assertRefused(refusedRun(install(t, {'web/index.html': 'another site'}), '0'), 3, 'scripts/build');
});

test('a port out of range is refused', () => {
    for (const port of ['65536', '-1', 'http']) assertRefused(run(['serve', '--port', port]), 2, '--port');
});
