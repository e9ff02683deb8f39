// The 3D views of the built page. WebGL runs in software here, so the window is small and only single frames are judged.
import {Buffer} from 'node:buffer';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';

import {succeed} from '../../tests/support/program.js';
import {ffmpeg} from '../../tests/support/video.js';
import {Detail} from '../src/player/detail';
import {useSite} from './support/site.js';
import {scratch} from './support/tab.js';
import {Visitor} from './support/visitor.js';

const {arrive} = useSite();

class Passenger extends Visitor {
    world = this.tab.getByRole('img', {name: '3D view'});
    prompt = this.tab.getByText('Tap or click to ride');

    playing() {
        return this.tab.getByRole('button', {name: 'Pause', exact: true}).isVisible();
    }

    /** Without the buttons and the prompt that lie over it. */
    async frame() {
        await this.settle();
        const png = await this.world.screenshot({style: '.stage > :not(canvas) { visibility: hidden }'});
        return png.toString('base64');
    }

    async middle() {
        const {x, y, width, height} = await this.world.boundingBox();
        return {x: x + width / 2, y: y + height / 2};
    }
}

const board = (query, options) => arrive(`?to=8&${query}`, {viewport: {width: 400, height: 640}, Kind: Passenger, ...options});

test('a classic track waits on its overview, and is started, paused and looked around with the mouse', async () => {
    const passenger = await board('view=torus&p=4&q=3');
    const {tab, world, prompt} = passenger;
    await prompt.waitFor();
    const overview = await passenger.frame();
    expect(await passenger.playing()).toBe(false);

    await world.click();
    await expect.poll(() => passenger.seconds()).toBeGreaterThan(0.5);
    expect(await prompt.isVisible()).toBe(false);
    await tab.keyboard.press('Space');
    expect(await passenger.playing()).toBe(false);
    const ahead = await passenger.frame();
    expect(ahead).not.toBe(overview);

    const {x, y} = await passenger.middle();
    await tab.mouse.move(x, y);
    await tab.mouse.down();
    await tab.mouse.move(x + 40, y + 10, {steps: 2});
    await tab.mouse.up();
    expect(await passenger.frame()).not.toBe(ahead);
    expect(await passenger.playing()).toBe(false);
    await passenger.press('Look ahead');
    expect(await passenger.frame()).toBe(ahead);

    await tab.getByRole('combobox', {name: 'p', exact: true}).selectOption('5');
    await prompt.waitFor();
    expect(await passenger.frame()).not.toBe(overview);
    await expect.poll(() => ['view', 'p', 'q'].map(name => passenger.parameter(name))).toEqual(['torus', '5', '3']);
});

test('a finger looks around, starts a ride with a tap, and pauses it with two', async () => {
    const passenger = await board('view=mobius', {hasTouch: true});
    await passenger.prompt.waitFor();
    const overview = await passenger.frame();
    const {x, y} = await passenger.middle();
    const screen = await passenger.tab.context().newCDPSession(passenger.tab);
    // The touches carry their own times, so that a slow frame cannot part a double tap.
    let timestamp = Date.now() / 1000;
    const touch = async (...points) => {
        const send = (type, touchPoints) => screen.send('Input.dispatchTouchEvent', {type, touchPoints, timestamp: (timestamp += 0.05)});
        for (const [index, point] of points.entries()) await send(index === 0 ? 'touchStart' : 'touchMove', [point]);
        await send('touchEnd', []);
    };

    await touch({x, y}, {x: x + 30, y: y + 20}, {x: x + 60, y: y + 40});
    expect(await passenger.frame()).not.toBe(overview);
    expect(await passenger.playing()).toBe(false);
    await touch({x, y});
    await expect.poll(() => passenger.seconds()).toBeGreaterThan(0.2);
    timestamp += 1;
    await touch({x, y});
    expect(await passenger.playing()).toBe(true);
    await touch({x, y});
    await expect.poll(() => passenger.playing()).toBe(false);
});

test('each view has its own picture of the same moment, and the 3D code comes with the first', async () => {
    const fetched = [];
    const passenger = await board('', {prepare: tab => tab.on('request', request => fetched.push(request.url()))});
    const hasPainter = () => fetched.some(url => url.includes('/painter-'));
    await passenger.awaitRide();
    await passenger.tab.keyboard.press('ArrowRight');
    const side = await passenger.picture();
    expect(hasPainter()).toBe(false);

    const frames = new Set();
    for (const [name, view] of [['Rider’s eyes', 'first-person'], ['Chase', 'chase'], ['Trackside', 'trackside'], ['Coaster', 'coaster']]) {
        await passenger.choose(name);
        frames.add(await passenger.frame());
        await expect.poll(() => passenger.parameter('view')).toBe(view);
        expect(await passenger.seconds()).toBe(5);
        expect(await passenger.prompt.isVisible()).toBe(view === 'coaster');
    }
    expect(frames.size).toBe(4);
    expect(hasPainter()).toBe(true);

    await passenger.choose('Classic');
    await passenger.settle();
    expect(await passenger.seconds()).toBe(0);
    await passenger.choose('Side');
    await passenger.settle();
    expect(await passenger.seconds()).toBe(5);
    expect(await passenger.picture()).toBe(side);
    await expect.poll(() => passenger.parameter('view')).toBe(null);
});

test('the picture is that of the command line, and comes back when lost graphics do', async () => {
    const passenger = await board('view=chase');
    await passenger.awaitRide();
    await passenger.tab.keyboard.press('ArrowRight');
    const shown = await passenger.frame();
    await passenger.world.evaluate(async canvas => {
        const loss = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        const next = name => new Promise(resolve => canvas.addEventListener(name, () => setTimeout(resolve)));
        loss.loseContext();
        await next('webglcontextlost');
        loss.restoreContext();
        await next('webglcontextrestored');
    });
    await expect.poll(() => passenger.frame()).toBe(shown);

    const [page, native, later] = ['page', 'native', 'later'].map(name => join(scratch(), `${name}.png`));
    writeFileSync(page, Buffer.from(shown, 'base64'));
    const size = await passenger.world.evaluate(({width, height}) => `${width}x${height}`);
    const render = ['render', await passenger.saveTrack(), '--view', 'chase', '--quality', 'fine', '--size', size];
    succeed([...render, '--at', '5', '-o', native]);
    succeed([...render, '--at', '5.2', '-o', later]);
    const levelsIn = path => ffmpeg('-i', path, '-f', 'rawvideo', '-pix_fmt', 'rgb24', '-');
    const levels = levelsIn(page);
    const unlikeShare = path => {
        const own = levelsIn(path);
        // A canvas that lies between two of the screen's rows gets one more in its screenshot.
        return Math.min(...[0, levels.length - own.length].map(skipped => own.filter((level, i) => Math.abs(level - levels[skipped + i]) > 48).length)) / own.length;
    };
    expect(unlikeShare(native)).toBeLessThan(0.005);
    expect(unlikeShare(native)).toBeLessThan(unlikeShare(later) / 3);
});

async function previewOf(passenger) {
    await passenger.tab.getByRole('button', {name: 'Export'}).click();
    await passenger.tab.getByRole('dialog').waitFor();
    return passenger.tab.getByRole('img', {name: 'A frame of the video'}).evaluate(canvas => {
        const pixels = new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer);
        const shareOf = matches => pixels.filter(matches).length / pixels.length;
        return {
            dark: shareOf(abgr => ((abgr >> 8) & 255) < 45),
            wood: shareOf(abgr => (abgr & 255) - ((abgr >> 16) & 255) > 25),
            white: pixels.subarray(0, pixels.length / 4).filter(abgr => abgr === 0xffffffff).length,
        };
    });
}

test('a video is drawn from the chosen view', async () => {
    const passenger = await board('view=mobius&theme=paper');
    await passenger.prompt.waitFor();
    const {dark, wood} = await previewOf(passenger);
    expect(dark).toBeGreaterThan(0.4);
    expect(wood).toBeGreaterThan(0.02);
});

test('a 3D video has its title', async () => {
    const whiteIn = async query => {
        const passenger = await board(`view=chase&${query}`);
        await passenger.awaitRide();
        return (await previewOf(passenger)).white;
    };
    expect(await whiteIn('title=WWWWWW')).toBeGreaterThan((await whiteIn('title-time=never')) + 500);
});

test('a direction cuts from the side view to 3D, and back', async () => {
    const passenger = await board(`direct=${encodeURIComponent('2-5 view=chase')}`);
    await passenger.awaitRide();
    const isFlat = async () => {
        await passenger.settle();
        return passenger.tab.locator('#over-world').evaluate(canvas => canvas.getContext('2d').getImageData(2, 2, 1, 1).data[3] === 255);
    };
    expect(await isFlat()).toBe(true);
    await passenger.tab.keyboard.press('ArrowRight');
    expect(await isFlat()).toBe(false);
    await passenger.tab.keyboard.press('ArrowRight');
    expect(await isFlat()).toBe(true);
});

test('the detail falls while frames are slow, and comes back ever more warily', () => {
    const detail = new Detail();
    let nowMs = 0;
    const play = (seconds, gapMsOf) => {
        const scales = [];
        for (const endMs = nowMs + 1000 * seconds; nowMs < endMs; scales.push(detail.now.scale)) detail.note((nowMs += gapMsOf(detail.now)));
        return scales;
    };
    let frames = 0;
    play(10, () => (++frames % 20 === 0 ? 300 : 17));
    expect(detail.now).toEqual({scale: 1, draft: false});
    play(5, ({scale}) => 150 * scale ** 2);
    expect(detail.now).toEqual({scale: 0.5, draft: true});
    const scales = play(120, ({scale}) => (scale > 0.5 ? 60 : 17));
    expect(scales.filter(scale => scale > 0.5).length / scales.length).toBeLessThan(0.02);
    play(600, () => 17);
    expect(detail.now.scale).toBeGreaterThan(0.5);
});

test('bad values in a link are named', async () => {
    const passenger = await board('view=sideways&p=13&q=1.5');
    await passenger.awaitRide();
    const alerts = await passenger.alerts();
    expect(alerts).toContain('view must be one of side, first-person, chase, trackside, director, coaster, loop, torus, mobius, not "sideways"');
    expect(alerts).toContain('p must be a whole number from 1 to 12, not "13"');
    expect(alerts).toContain('q must be a whole number from 1 to 12, not "1.5"');
});

test('without WebGL the page says so, and keeps the side view', async () => {
    const refuseWebGl = () => {
        const {getContext} = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, options) {
            return kind === '2d' ? getContext.call(this, kind, options) : null;
        };
    };
    const passenger = await board('view=chase', {prepare: tab => tab.addInitScript(refuseWebGl)});
    await expect.poll(() => passenger.alerts()).toContain('this browser has no WebGL 2');
    expect(await passenger.tab.getByRole('radio', {name: 'Side', exact: true}).isChecked()).toBe(true);
    expect(await passenger.tab.getByRole('img', {name: 'The ride'}).isVisible()).toBe(true);
    await expect.poll(() => passenger.parameter('view')).toBe(null);
});
