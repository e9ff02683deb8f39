import {expect, onTestFinished} from 'vitest';

import {scratchFolder} from '../../../tests/support/program.js';

/** An empty folder that lasts as long as the test. */
export const scratch = () => scratchFolder({after: onTestFinished});

/** A tab that lasts as long as the test, and fails it on a console error or a request for anything but the site. */
export async function openTab(browser, siteUrl, options = {}) {
    const context = await browser.newContext({viewport: {width: 1000, height: 720}, serviceWorkers: 'block', ...options});
    const faults = [];
    context.on('console', message => message.type() === 'error' && faults.push(message.text()));
    context.on('weberror', fault => faults.push(fault.error().message));
    context.on('request', request => {
        if (/^http/.test(request.url()) && !request.url().startsWith(siteUrl)) faults.push(`fetched ${request.url()}`);
    });
    onTestFinished(async () => {
        await context.close();
        expect(faults).toEqual([]);
    });
    return context.newPage();
}
