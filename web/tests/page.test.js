// The built page, used as a visitor would: by the roles and labels of its controls.
import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';

import {projectFile, run} from '../../tests/support/program.js';
import {assertNear} from '../../tests/support/video.js';
import {bundled, nativeDigest, useSite} from './support/site.js';
import {digestOf} from './support/visitor.js';

const {arrive, arriveAtRide} = useSite();

test("it opens on the demo song, and saves the command line's track byte for byte", async () => {
    const visitor = await arriveAtRide();
    const native = nativeDigest('mountain-king');
    expect(await visitor.trackDigest()).toBe(native);
    expect(await visitor.verdict()).toMatch(/\d+ of \d+ cues met.*\d+ landings/s);
});

test('one click plays, and the picture moves until it is paused', async () => {
    const visitor = await arriveAtRide('?to=5');
    const first = await visitor.picture();
    await visitor.press('Watch the ride');
    await expect.poll(() => visitor.seconds()).toBeGreaterThan(1);
    await visitor.press('Pause');
    const [paused, picture] = [await visitor.seconds(), await visitor.picture()];
    expect(picture).not.toBe(first);
    await visitor.tab.waitForTimeout(300);
    expect([await visitor.seconds(), await visitor.picture()]).toEqual([paused, picture]);
});

test('the ride plays while the rest is being planned, and goes on from there', async () => {
    // The call that would end the planning is held back, however quick the machine.
    const holdTheEnd = () => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (...message) {
            if (message[0]?.path?.[0] === 'finishPlanning') window.letThrough = () => post.apply(this, message);
            else post.apply(this, message);
        };
    };
    const visitor = await arrive('', {prepare: tab => tab.addInitScript(holdTheEnd)});
    await visitor.press('Watch the ride');
    await expect.poll(() => visitor.seconds()).toBeGreaterThan(1);
    expect(await visitor.tab.getByLabel('Planning the ride').isVisible()).toBe(true);
    await visitor.tab.waitForFunction(() => window.letThrough);
    const before = await visitor.seconds();
    await visitor.tab.evaluate(() => window.letThrough());
    await visitor.settle();
    await expect.poll(() => visitor.seconds()).toBeGreaterThan(before + 0.5);
    await visitor.press('Pause');
    expect(await visitor.trackDigest()).toBe(nativeDigest('mountain-king'));
});

test('the ride plays while the instruments are on their way, and the page says what it is loading', async () => {
    let letSongThrough;
    const prepare = async tab => {
        await tab.route('**/*.sf2', () => {});
        await tab.route('**/painter-*', () => {});
        await tab.route('**/*.mid', route => (letSongThrough = () => route.continue()));
    };
    const visitor = await arrive('?to=5', {prepare});
    await visitor.tab.getByLabel('Loading the song').waitFor();
    await expect.poll(() => letSongThrough).toBeDefined();
    await letSongThrough();
    await visitor.press('Watch the ride');
    await visitor.tab.getByLabel('Loading the instruments').waitFor();
    await expect.poll(() => visitor.seconds()).toBeGreaterThan(0.5);
    await visitor.choose('Chase');
    await visitor.tab.getByLabel('Loading the 3D world').waitFor();
});

test('a click on the timeline seeks, and keys step, mute, slow down and play', async () => {
    const visitor = await arriveAtRide('?to=40&beam=1');
    const {tab} = visitor;
    await visitor.click('slider', 'Timeline');
    // Half way through the song.
    assertNear(await visitor.seconds(), 34.5, 1);

    for (const key of ['Home', 'ArrowRight', '.', '.', '.', ',', 'm', '2']) await tab.keyboard.press(key);
    assertNear(await visitor.seconds(), 5.05, 0.011);
    expect(await tab.getByRole('button', {name: 'Mute', pressed: true}).count()).toBe(1);
    expect(await tab.getByRole('radio', {name: '½×'}).isChecked()).toBe(true);
    await tab.keyboard.press('Space');
    await expect.poll(() => visitor.seconds()).toBeGreaterThan(5.3);
});

test('a changed song and settings plan again, and the link gives the same ride', async () => {
    const visitor = await arriveAtRide('?to=5&beam=1');
    await visitor.tab.getByRole('combobox', {name: 'Song'}).selectOption('fur-elise');
    await visitor.tab.waitForURL(/song=fur-elise/);
    await visitor.press('Calm');
    await visitor.press('New take');
    await visitor.tab.waitForURL(/take=2/);
    const native = nativeDigest('fur-elise', '--preset', 'calm', '--take', '2');
    expect(await visitor.trackDigest()).toBe(native);
    expect(await (await arriveAtRide(visitor.tab.url())).trackDigest()).toBe(native);
});

test('planning can be cancelled, which keeps the ride', async () => {
    const visitor = await arriveAtRide('?to=5');
    const before = await visitor.trackDigest();
    // The planner's script never arrives, so there is always time to cancel.
    await visitor.tab.route('**/core-worker*', () => {});
    await visitor.press('New take');
    await visitor.press('Cancel');
    expect(await visitor.trackDigest()).toBe(before);
    await expect.poll(() => visitor.parameter('take')).toBe(null);
    expect(await visitor.tab.getByRole('button', {name: 'Undo'}).isDisabled()).toBe(true);
});

test('a switch goes between the tune and a number of landings', async () => {
    const visitor = await arriveAtRide('?landings=2.5&to=5');
    const {tab} = visitor;
    await visitor.showMore();
    const tune = tab.getByRole('checkbox', {name: 'Follow the tune'});
    expect(await tune.isChecked()).toBe(false);
    await tune.click();
    await tab.waitForURL(url => !url.searchParams.has('landings'));
    expect(await tab.getByRole('slider', {name: 'Landings a second'}).getAttribute('aria-valuetext')).toBe('Tune');
    await tune.click();
    await tab.waitForURL(/landings=2\.5/);
});

test('the set pieces unfold, and are chosen one by one or all at once', async () => {
    const visitor = await arriveAtRide('?to=5');
    const {tab} = visitor;
    await visitor.showMore();
    const pieces = tab.getByRole('group', {name: 'Set pieces'});
    await pieces.getByText(/^(\d+) of \1$/).click();
    await visitor.press('None');
    await tab.waitForURL(/set-pieces=none/);
    await pieces.getByRole('checkbox', {name: 'Double loop'}).check();
    await tab.waitForURL(/set-pieces=double-loop(&|$)/);
    await pieces.getByText(/^1 of \d+$/).waitFor();
    await visitor.press('All');
    await tab.waitForURL(url => !url.searchParams.has('set-pieces'));
    expect(await pieces.getByRole('checkbox', {checked: false}).count()).toBe(0);
});

test('a dropped MIDI file is planned, and its link keeps its excerpt and parts for the file by any name', async () => {
    const name = '<img src=x> & "mine".mid';
    const visitor = await arriveAtRide('?landings=2.5&to=5');
    await visitor.drop({[name]: bundled('can-can')});
    await visitor.tab.waitForURL(/file=/);
    expect([visitor.parameter('landings'), visitor.parameter('to')]).toEqual(['2.5', null]);

    const friend = await arrive(`${visitor.tab.url()}&to=9&parts=1`);
    await friend.tab.getByRole('main').getByText(name).waitFor();
    const choosing = friend.tab.waitForEvent('filechooser');
    await friend.press('Choose that file');
    await (await choosing).setFiles({name: 'renamed.mid', mimeType: 'audio/midi', buffer: bundled('can-can')});
    expect(await friend.trackDigest()).toBe(nativeDigest('can-can', '--landings', '2.5', '--to', '9', '--parts', '1'));
});

test('a dropped track is ridden, and its crash is a click away', async () => {
    const path = projectFile('tests/ride/tracks/crash.track.json');
    const visitor = await arriveAtRide('?to=5');
    await visitor.drop({'crash.track.json': readFileSync(path)});
    await expect.poll(() => visitor.verdict()).toContain('The ride has a crash');
    await visitor.settle();
    await visitor.press(/^Crash at/);
    const [{crashFrame}] = JSON.parse(run(['check', path, '--json']).stdout).riders;
    assertNear(await visitor.seconds(), Math.max(crashFrame / 40 - 1, 0), 0.011);
    expect(await visitor.trackDigest()).toBe(digestOf(path));
});

test('bad values in a link are named, and replaced by defaults', async () => {
    const visitor = await arriveAtRide('?song=can-can&landings=lots&theme=plaid&take=3&to=6&direct=3+lop');
    expect(await visitor.alerts()).toMatch(/landings.*lots.*theme.*plaid.*lop/s);
    expect(await visitor.trackDigest()).toBe(nativeDigest('can-can', '--take', '3', '--to', '6'));
});

test('a warning gives its point, and an error goes with its cause', async () => {
    const visitor = await arriveAtRide('?riders=2&to=5');
    expect(await visitor.verdict()).toContain('desktop Line Rider programs may ride this track differently, since there is more than one rider');
    await visitor.showMore();
    const from = visitor.tab.getByRole('textbox', {name: 'From'});
    for (const [text, alert] of [['soon', /“From” must be/], ['', /^$/], ['4:00', /“From”|“To”/], ['1', /^$/]]) {
        await from.fill(text || ' ');
        await from.press('Enter');
        await expect.poll(() => visitor.alerts()).toMatch(alert);
    }
});

test('the scene and the 3D worlds are built away from the page\'s thread', async () => {
    const spy = () => {
        const {instantiate} = WebAssembly;
        window.called = new Set();
        WebAssembly.instantiate = async (...given) => {
            const {exports} = await instantiate(...given);
            return {exports: new Proxy({}, {get: (_, name) => (window.called.add(name), exports[name])})};
        };
    };
    const visitor = await arriveAtRide('?to=5', {prepare: tab => tab.addInitScript(spy), viewport: {width: 400, height: 640}});
    for (const view of ['Chase', 'Coaster']) {
        await visitor.choose(view);
        await visitor.settle();
    }
    const called = await visitor.tab.evaluate(() => [...window.called]);
    expect(called).toContain('settings_table');
    expect(called.filter(name => /^(open_|restyle|plan|draft|check$|notes|info|world_)/.test(name))).toEqual([]);
});

test('once visited it works offline, and it can be installed', async () => {
    const visitor = await arriveAtRide('?to=5', {serviceWorkers: 'allow'});
    const {tab} = visitor;
    await tab.waitForFunction(() => navigator.serviceWorker.controller);
    const session = await tab.context().newCDPSession(tab);
    const {installabilityErrors} = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({errorId}) => errorId !== 'in-incognito')).toEqual([]);
    await tab.context().setOffline(true);
    await tab.goto(tab.url().replace(/\?.*/, '?song=fur-elise&to=5&view=chase'));
    await visitor.settle();
    expect([await visitor.trackDigest(), await visitor.alerts()]).toEqual([nativeDigest('fur-elise', '--to', '5'), '']);
});
