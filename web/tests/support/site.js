import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {afterAll, beforeAll} from 'vitest';

import {projectFile, succeed} from '../../../tests/support/program.js';
import {hostSite, launchChromium, launchFirefox} from './browsers.js';
import {openTab, scratch} from './tab.js';
import {digestOf, keepDownloads, Visitor} from './visitor.js';

export const browsers = ['Chromium', 'Firefox'];

/** The built page in one browser, for the tests of a file or a group. */
export function useSite(name = 'Chromium') {
    let browser, site;
    beforeAll(async () => {
        [browser, site] = await Promise.all([name === 'Firefox' ? launchFirefox() : launchChromium(), hostSite()]);
    });
    afterAll(() => Promise.all([browser.close(), site.close()]));

    /** As a new visitor, with nothing in storage. */
    async function arrive(address = '', {prepare, Kind = Visitor, ...options} = {}) {
        const tab = await openTab(browser, site.url, options);
        await tab.addInitScript(keepDownloads);
        await prepare?.(tab);
        await tab.goto(new URL(address, site.url).href);
        return new Kind(tab);
    }

    async function arriveAtRide(address, options) {
        const visitor = await arrive(address, options);
        await visitor.awaitRide();
        return visitor;
    }

    /** By a link that asks for the first of them. */
    async function openWith(files, query = '', options = {}) {
        const visitor = await arrive(`?file=${Object.keys(files)[0]}${query}`, options);
        await visitor.tab.getByRole('button', {name: 'Choose that file'}).waitFor();
        await visitor.drop(files);
        await visitor.awaitRide();
        return visitor;
    }

    return {arrive, arriveAtRide, openWith};
}

export const bundled = song => readFileSync(projectFile(`songs/${song}.mid`));

/** The track that the command line makes of a bundled song. */
export function nativeTrack(song, ...flags) {
    const path = join(scratch(), 'native.track.json');
    succeed(['plan', projectFile(`songs/${song}.mid`), '-o', path, ...flags]);
    return path;
}

export const nativeDigest = (song, ...flags) => digestOf(nativeTrack(song, ...flags));
