// Times the page's script for each frame, while it plays stretches from all through a ride. Run scripts/build first.
//   node bench/draw.js SONG_OR_TRACK
import process from 'node:process';

import {hostSite, launchChromium} from '../web/tests/support/browsers.js';

const stretches = 24;
const stretchMs = 500;

/** Runs in the worker that holds the scene, which answers once for each frame. */
function timeAnswers() {
    const answer = self.postMessage.bind(self);
    let start = 0;
    self.frameMs = [];
    self.addEventListener('message', () => (start = performance.now()), {capture: true});
    self.postMessage = (...given) => {
        answer(...given);
        self.frameMs.push(performance.now() - start);
    };
}

const [browser, site] = await Promise.all([launchChromium(), hostSite()]);
try {
    const tab = await browser.newPage({viewport: {width: 1920, height: 1080}, serviceWorkers: 'block'});
    await tab.goto(`${site.url}?file=any`);
    await tab.getByText('Choose that file').waitFor();
    await tab.getByLabel('Song or track file').setInputFiles(process.argv[2]);
    await tab.getByRole('button', {name: 'Watch the ride'}).click({timeout: 600_000});
    console.log(`${await tab.locator('#length').innerText()} ${await tab.getByLabel('Verdict').innerText()}`);
    const session = await tab.context().newCDPSession(tab);
    await session.send('Performance.enable', {timeDomain: 'threadTicks'});
    const worker = tab.workers().find(each => each.url().includes('film-worker'));
    await worker.evaluate(timeAnswers);
    const scriptMs = async () => 1000 * (await session.send('Performance.getMetrics')).metrics.find(({name}) => name === 'ScriptDuration').value;
    const timeline = tab.getByLabel('Timeline');
    const duration = Number(await timeline.getAttribute('max'));
    console.log("| Theme | CPU time on the page's thread, ms | Wall time in its worker, ms |\n|---|---|---|");
    for (const theme of await tab.getByRole('radiogroup', {name: 'Theme'}).locator('label').allInnerTexts()) {
        await tab.getByLabel(theme, {exact: true}).check();
        await tab.waitForTimeout(stretchMs);
        await worker.evaluate(() => (self.frameMs = []));
        const before = await scriptMs();
        for (let i = 0; i < stretches; ++i) {
            await timeline.fill(`${Math.floor((duration * i) / stretches)}`);
            await tab.waitForTimeout(stretchMs);
        }
        const [after, frameMs] = [await scriptMs(), await worker.evaluate(() => self.frameMs)];
        const means = [after - before, frameMs.reduce((sum, ms) => sum + ms)].map(ms => (ms / frameMs.length).toFixed(1));
        console.log(`| ${theme} | ${means.join(' | ')} |`);
    }
} finally {
    await Promise.all([browser.close(), site.close()]);
}
