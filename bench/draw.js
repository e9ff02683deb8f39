// Times the page's script for each frame, while it plays stretches from all through a ride. Run scripts/build first.
//   node bench/draw.js SONG_OR_TRACK
import process from 'node:process';

import {hostSite, launchChromium} from '../web/tests/support/browsers.js';

const stretches = 24;
const stretchMs = 500;

/** Runs in the tab and in its worker. All of a frame's work follows one message, and is done before a later listener hears it. */
function timeMessages() {
    self.frameMs = [];
    (self.filmWorker ?? self).addEventListener('message', ({timeStamp}) => self.frameMs.push(performance.now() - timeStamp));
}

function keepFilmWorker() {
    window.Worker = class extends Worker {
        constructor(url, options) {
            super(url, options);
            if (String(url).includes('film-worker')) window.filmWorker = this;
        }
    };
}

const [browser, site] = await Promise.all([launchChromium(), hostSite()]);
try {
    const tab = await browser.newPage({viewport: {width: 1920, height: 1080}, serviceWorkers: 'block'});
    await tab.addInitScript(keepFilmWorker);
    await tab.goto(`${site.url}?file=any`);
    await tab.getByText('Choose that file').waitFor();
    await tab.getByLabel('Song or track file').setInputFiles(process.argv[2]);
    await tab.getByRole('button', {name: 'Watch the ride'}).click({timeout: 600_000});
    console.log(`${await tab.locator('#length').innerText()} ${await tab.getByLabel('Verdict').innerText()}`);
    const threads = [tab, tab.workers().find(each => each.url().includes('film-worker'))];
    for (const thread of threads) await thread.evaluate(timeMessages);
    const timeline = tab.getByLabel('Timeline');
    const duration = Number(await timeline.getAttribute('max'));
    console.log("| Theme | Painting on the page's thread, ms | The draw list in its worker, ms |\n|---|---|---|");
    for (const theme of await tab.getByRole('radiogroup', {name: 'Theme'}).locator('label').allInnerTexts()) {
        await tab.getByLabel(theme, {exact: true}).check();
        await tab.waitForTimeout(stretchMs);
        for (const thread of threads) await thread.evaluate(() => (self.frameMs = []));
        for (let i = 0; i < stretches; ++i) {
            await timeline.fill(`${Math.floor((duration * i) / stretches)}`);
            await tab.waitForTimeout(stretchMs);
        }
        const times = await Promise.all(threads.map(thread => thread.evaluate(() => self.frameMs)));
        const means = times.map(all => (all.reduce((sum, ms) => sum + ms) / all.length).toFixed(1));
        console.log(`| ${theme} | ${means.join(' | ')} |`);
    }
} finally {
    await Promise.all([browser.close(), site.close()]);
}
