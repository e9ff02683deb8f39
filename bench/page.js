// Times planning in a Chromium worker against the program on one thread. Run scripts/build first.
//   node bench/page.js [SONG.mid...]
import {execFileSync} from 'node:child_process';
import {mkdtempSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {basename, join} from 'node:path';
import process from 'node:process';
import {build} from 'vite';

import {projectFile} from '../tests/support/program.js';
import {hostSite, launchChromium} from '../web/tests/support/browsers.js';

const rounds = 3;
const lib = {entry: projectFile('apps/wasm/sledsong.js'), formats: ['es']};
const [bundle] = await build({configFile: false, logLevel: 'silent', build: {lib, write: false, minify: false}});
const loader = bundle.output[0].code;

function nativeCpuSeconds(song, folder) {
    const plan = [projectFile('build/release/sledsong'), 'plan', song, '--threads', '1', '-o', join(folder, 'track')];
    const timed = 'TIMEFORMAT="%U %S"; { time "$@" &>/dev/null; } 2>&1';
    const [user, system] = execFileSync('bash', ['-c', timed, 'bash', ...plan], {encoding: 'utf8'}).split(' ');
    return Number(user) + Number(system);
}

/** Runs in the tab. */
function planInWorker({source, midi}) {
    const job = `${source}
        onunhandledrejection = ({reason}) => reportError(reason);
        onmessage = async ({data}) => {
            (await Sledsong.load(await (await fetch(data.moduleUrl)).arrayBuffer())).plan(data.midi);
            postMessage('done');
        };`;
    const worker = new Worker(URL.createObjectURL(new Blob([job], {type: 'text/javascript'})), {type: 'module'});
    worker.postMessage({moduleUrl: new URL('../sledsong.wasm', location).href, midi: Uint8Array.from(midi)});
    return new Promise((resolve, reject) => {
        worker.onmessage = () => resolve();
        worker.onerror = ({message}) => reject(new Error(message));
    });
}

/** A new tab each time, so that the module is compiled afresh, as on a first visit. */
async function browserCpuSeconds(song, browser, siteUrl) {
    const tab = await browser.newPage();
    await tab.goto(`${siteUrl}licences/sledsong.txt`);
    const session = await browser.newBrowserCDPSession();
    const renderers = async () =>
        (await session.send('SystemInfo.getProcessInfo')).processInfo.filter(({type}) => type === 'renderer');
    const before = new Map((await renderers()).map(({id, cpuTime}) => [id, cpuTime]));
    await tab.evaluate(planInWorker, {source: loader, midi: [...readFileSync(song)]});
    const seconds = Math.max(...(await renderers()).map(({id, cpuTime}) => cpuTime - (before.get(id) ?? 0)));
    await tab.close();
    return seconds;
}

const median = values => values.sort((a, b) => a - b)[values.length >> 1];

const bundled = readdirSync(projectFile('songs')).filter(name => name.endsWith('.mid'));
const songs = process.argv.length > 2 ? process.argv.slice(2) : bundled.map(name => projectFile(`songs/${name}`));
const [browser, site] = await Promise.all([launchChromium(), hostSite()]);
const folder = mkdtempSync(join(tmpdir(), 'sledsong-'));
try {
    console.log('| Song | Native, s | Browser, s | Ratio |\n|---|---|---|---|');
    for (const song of songs) {
        const [native, inBrowser] = [[], []];
        for (let round = 0; round < rounds; ++round) {
            native.push(nativeCpuSeconds(song, folder));
            inBrowser.push(await browserCpuSeconds(song, browser, site.url));
        }
        const figures = [median(native), median(inBrowser), median(inBrowser) / median(native)];
        console.log(`| ${basename(song, '.mid')} | ${figures.map(figure => figure.toFixed(2)).join(' | ')} |`);
    }
} finally {
    rmSync(folder, {recursive: true});
    await Promise.all([browser.close(), site.close()]);
}
