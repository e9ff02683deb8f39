import {execSync} from 'node:child_process';
import process from 'node:process';
import {chromium} from 'playwright-core';
import {preview} from 'vite';

import {projectFile} from '../../../tests/support/program.js';

/** Starts the browser that SLEDSONG_CHROMIUM names, or else the chromium on the PATH. */
export function launchChromium() {
    return chromium.launch({
        executablePath: process.env.SLEDSONG_CHROMIUM ?? execSync('command -v chromium', {encoding: 'utf8'}).trim(),
        args: ['--disable-gpu', '--disable-quic'],
    });
}

/** Serves build/web on loopback as a plain static host would, under a sub-path that the build knew nothing of. */
export async function hostSite() {
    const server = await preview({
        configFile: false,
        appType: 'mpa',
        base: '/some/where/',
        build: {outDir: projectFile('build/web')},
        preview: {host: '127.0.0.1', port: 0},
    });
    return {url: server.resolvedUrls.local[0], close: () => server.close()};
}
