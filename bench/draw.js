// Times the page's script for each frame, while it plays stretches from all through a ride. Run scripts/build first.
//   node bench/draw.js SONG_OR_TRACK
import process from 'node:process';

import {hostSite, launchChromium} from '../web/tests/support/browsers.js';

const stretches = 24;
const framesEach = 25;

/** Runs in the tab. The page does all of a frame's work in one callback. */
function timeCallbacks() {
    const request = requestAnimationFrame;
    window.frameMs = [];
    window.requestAnimationFrame = callback =>
        request(now => {
            const start = performance.now();
            callback(now);
            window.frameMs.push(performance.now() - start);
        });
}

/** Runs in the tab. */
async function playFrom(slider, {share, frames}) {
    slider.value = share * slider.max;
    slider.dispatchEvent(new Event('input'));
    const first = window.frameMs.length;
    while (window.frameMs.length < first + frames) await new Promise(resolve => setTimeout(resolve, 50));
    return window.frameMs.slice(first, first + frames);
}

const [browser, site] = await Promise.all([launchChromium(), hostSite()]);
try {
    const tab = await browser.newPage({viewport: {width: 1920, height: 1080}});
    await tab.addInitScript(timeCallbacks);
    await tab.goto(`${site.url}?file=any`);
    await tab.getByText('Choose that file').waitFor();
    await tab.getByLabel('Song or track file').setInputFiles(process.argv[2]);
    await tab.getByRole('button', {name: 'Watch the ride'}).click({timeout: 600_000});
    console.log(`${await tab.locator('#length').innerText()} ${await tab.getByLabel('Verdict').innerText()}`);
    const session = await tab.context().newCDPSession(tab);
    await session.send('Performance.enable', {timeDomain: 'threadTicks'});
    const soFar = async () => {
        const {metrics} = await session.send('Performance.getMetrics');
        const cpuMs = 1000 * metrics.find(({name}) => name === 'ScriptDuration').value;
        return {cpuMs, frames: await tab.evaluate(() => window.frameMs.length)};
    };
    console.log('| Theme | Mean CPU time, ms | Median wall time, ms | 95th percentile, ms |\n|---|---|---|---|');
    for (const theme of await tab.getByRole('radiogroup', {name: 'Theme'}).locator('label').allInnerTexts()) {
        await tab.getByLabel(theme, {exact: true}).check();
        const times = [];
        const before = await soFar();
        for (let i = 0; i < stretches; ++i) {
            times.push(...(await tab.getByLabel('Timeline').evaluate(playFrom, {share: i / stretches, frames: framesEach})));
        }
        times.sort((a, b) => a - b);
        const after = await soFar();
        const cpuMs = (after.cpuMs - before.cpuMs) / (after.frames - before.frames);
        const figures = [cpuMs, times[times.length >> 1], times[Math.floor(0.95 * times.length)]];
        console.log(`| ${theme} | ${figures.map(figure => figure.toFixed(1)).join(' | ')} |`);
    }
} finally {
    await Promise.all([browser.close(), site.close()]);
}
