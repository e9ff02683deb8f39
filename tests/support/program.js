import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import process from 'node:process';
import {fileURLToPath} from 'node:url';

export const program = process.env.SLEDSONG_PROGRAM;

export const projectFile = relative => fileURLToPath(new URL(`../../${relative}`, import.meta.url));

/** An empty folder that lasts as long as the test. */
export function scratchFolder(test) {
    const folder = mkdtempSync(join(tmpdir(), 'sledsong-'));
    test.after(() => rmSync(folder, {recursive: true}));
    return folder;
}

export function run(args, options = {}) {
    const result = spawnSync(program, args, {encoding: 'utf8', ...options});
    assert.ifError(result.error);
    return result;
}

/** Gives what it printed. */
export function succeed(args, options) {
    const {status, stdout, stderr} = run(args, options);
    assert.equal(status, 0, stderr);
    return stdout;
}

/** It must have printed nothing but one line of error, which holds each of the phrases. */
export function assertRefused({status, stdout, stderr}, expectedStatus, ...phrases) {
    assert.equal(status, expectedStatus, stderr);
    assert.equal(stdout, '');
    assert.match(stderr, /^sledsong: .*\n$/);
    for (const phrase of phrases) assert.ok(stderr.includes(phrase), `"${phrase}" is not in: ${stderr}`);
}

export const faultFile = name => projectFile(`tests/faults/${name}`);
