import {execSync} from 'node:child_process';
import process from 'node:process';
import {chromium, firefox} from 'playwright-core';
import {preview} from 'vite';

import {projectFile} from '../../../tests/support/program.js';

const onPath = names => execSync(names.map(name => `command -v ${name}`).join(' || '), {encoding: 'utf8'}).trim();

/** Starts the browser that SLEDSONG_CHROMIUM names, or else the chromium on the PATH. */
export function launchChromium() {
    return chromium.launch({
        executablePath: process.env.SLEDSONG_CHROMIUM ?? onPath(['chromium']),
        args: ['--disable-gpu', '--disable-quic'],
    });
}

/** The same for SLEDSONG_FIREFOX. It is an ordinary Firefox, driven by WebDriver BiDi. */
export function launchFirefox() {
    return firefox.launch({channel: 'moz-firefox', executablePath: process.env.SLEDSONG_FIREFOX ?? onPath(['firefox-esr', 'firefox'])});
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
