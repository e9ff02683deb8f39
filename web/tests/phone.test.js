// The built page on a small screen, under a finger.
import {expect, test} from 'vitest';

import {useSite} from './support/site.js';

const {arriveAtRide} = useSite();

async function onPhone(address) {
    const visitor = await arriveAtRide(address, {viewport: {width: 320, height: 640}, deviceScaleFactor: 2, hasTouch: true, isMobile: true});
    const screen = await visitor.tab.context().newCDPSession(visitor.tab);
    const swipe = async ({x, y}, across, down) => {
        await screen.send('Input.dispatchTouchEvent', {type: 'touchStart', touchPoints: [{x, y}]});
        for (const share of across || down ? [0.3, 0.6, 1, 1] : []) {
            await screen.send('Input.dispatchTouchEvent', {type: 'touchMove', touchPoints: [{x: x + share * across, y: y + share * down}]});
            await visitor.tab.waitForTimeout(60);
        }
        await screen.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
    };
    return {visitor, tab: visitor.tab, swipe};
}

test('nothing overflows, the picture is sharp, and a notice leaves the song menu clear', async () => {
    const {visitor, tab} = await onPhone('?to=5&theme=plaid');
    await visitor.press('Direct');
    await visitor.press('Figure');
    await visitor.showMore();
    expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await visitor.settle();
    expect(await tab.getByRole('img', {name: 'The ride'}).evaluate(canvas => canvas.width / canvas.clientWidth)).toBe(2);
    await tab.evaluate(() => scrollTo(0, 0));
    const [menu, notice] = [await tab.getByRole('combobox', {name: 'Song'}).boundingBox(), await tab.getByRole('alert').boundingBox()];
    expect(notice.y).toBeGreaterThan(menu.y + menu.height);
});

test('a scroll that starts on a slider or the timeline only scrolls, and a drag along it moves it', async () => {
    const {visitor, tab, swipe} = await onPhone('?to=5');
    await visitor.showMore();
    for (const name of ['Timeline', 'Riders']) {
        const middle = await visitor.middleOf('slider', name);
        const before = await tab.evaluate(() => scrollY);
        await swipe(middle, 3, -60);
        await expect.poll(() => tab.evaluate(() => scrollY)).toBeGreaterThan(before + 20);
    }
    expect([await visitor.seconds(), visitor.parameter('riders')]).toEqual([0, null]);
    await swipe(await visitor.middleOf('slider', 'Riders'), -50, 0);
    await expect.poll(() => visitor.parameter('riders')).toBe('2');
});

test('a finger selects a phrase, directs it with the rider in sight, and drags the end of the clip', async () => {
    const {visitor, tab, swipe} = await onPhone('?to=20&beam=1');
    await swipe(await visitor.middleOf('radio', / at 0:01$/), 0, 0);
    await tab.getByRole('button', {name: 'Wild'}).tap();
    await tab.getByRole('group', {name: 'Notes near the playhead'}).getByRole('button').nth(2).tap();
    await expect.poll(() => tab.url()).toMatch(/wild.*rest/);
    await tab.getByRole('button', {name: 'New take'}).scrollIntoViewIfNeeded();
    expect((await tab.getByRole('img', {name: 'The ride'}).boundingBox()).y).toBeGreaterThanOrEqual(0);

    await tab.evaluate(() => scrollTo(0, 0));
    await swipe(await visitor.middleOf('slider', 'End of the clip'), -40, 0);
    await expect.poll(() => Number(visitor.parameter('to'))).toBeLessThan(12);
});
