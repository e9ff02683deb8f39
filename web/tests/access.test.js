// Keys, roles, names and contrast, and a browser that has no sound.
import axe from 'axe-core';
import {describe, expect, test} from 'vitest';

import {browsers, useSite} from './support/site.js';

async function expectNoViolations({tab}) {
    if (!(await tab.evaluate(() => 'axe' in window))) await tab.addScriptTag({content: axe.source});
    const {violations} = await tab.evaluate(() => window.axe.run({resultTypes: ['violations']}));
    expect(violations.map(({id, nodes}) => `${id}: ${nodes.map(({html, failureSummary}) => html + failureSummary).join('\n')}`)).toEqual([]);
}

describe.each(browsers)('in %s', name => {
    const {arriveAtRide} = useSite(name);

    test('axe finds nothing wrong, in the dark or the light, or in a dialog', async () => {
        const visitor = await arriveAtRide('?to=5&zoom=x&direct=1+land&direct=40+loop', {reducedMotion: 'reduce'});
        await visitor.press('Direct');
        await visitor.showMore();
        await expectNoViolations(visitor);
        await visitor.choose('Paper');
        await visitor.press('Figure');
        await expectNoViolations(visitor);
        for (const dialog of ['Save track', 'Export video', 'Keys']) {
            await visitor.press(dialog);
            await visitor.tab.getByRole('dialog').waitFor();
            await expectNoViolations(visitor);
            await visitor.tab.keyboard.press('Escape');
        }
    });

    test('after a click on a control the listed keys do as listed, and a control that is tabbed to has its own', async () => {
        const visitor = await arriveAtRide('?to=12&beam=1');
        const {tab} = visitor;
        const press = async (...keys) => {
            for (const key of keys) await tab.keyboard.press(key);
        };
        await visitor.showMore();
        const song = tab.getByRole('combobox', {name: 'Song'});
        const clicks = [
            () => tab.getByRole('radio', {name: 'Side', exact: true}).click(),
            () => visitor.click('slider', 'Zoom'),
            () => tab.getByRole('checkbox', {name: 'Trail'}).dblclick(),
            // As a choice in its list leaves it.
            () => song.dispatchEvent('pointerdown').then(() => song.focus()),
        ];
        for (const click of clicks) {
            for (const [key, seconds] of [['ArrowRight', 5], ['Home', 0]]) {
                await click();
                await press(key);
                expect(await visitor.seconds()).toBe(seconds);
            }
            await click();
            await press('Space');
            await visitor.press('Pause');
            await press('Home');
        }
        await clicks[3]();
        await press('f', 'm');
        await tab.getByRole('button', {name: 'Mute', pressed: true}).waitFor();
        await tab.evaluate(() => document.fullscreenElement && document.exitFullscreen());
        await expect.poll(() => new URL(tab.url()).search).toBe('?song=mountain-king&to=12&beam=1');

        await press('Tab');
        await tab.getByRole('slider', {name: 'Zoom'}).focus();
        await press('ArrowRight');
        await expect.poll(() => visitor.parameter('zoom')).toBe('1.09');
        expect(await visitor.seconds()).toBe(0);
    });

    test('with no audio device it plays in silence, and says so', async () => {
        const noDevice = () => {
            window.AudioContext = class extends AudioContext {
                constructor() {
                    super();
                    void this.suspend();
                }

                resume() {
                    return new Promise(() => {});
                }
            };
        };
        const visitor = await arriveAtRide('?to=5', {prepare: tab => tab.addInitScript(noDevice)});
        await visitor.press('Watch the ride');
        await expect.poll(() => visitor.seconds()).toBeGreaterThan(0.5);
        expect(await visitor.alerts()).toContain('cannot start an audio device');
    });
});
