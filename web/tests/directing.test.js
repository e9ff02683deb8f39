// Directing on the built page's timeline.
import {readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';

import {isHit} from '../../tests/support/rides.js';
import {browsers, nativeDigest, useSite} from './support/site.js';
import {digestOf} from './support/visitor.js';

const hitFramesOf = track => track.sledsong.cues.filter(isHit).map(cue => cue.frame);
const kindsOf = track => track.sledsong.cues.map(cue => cue.kind);
const notesOf = ({tab}) => tab.getByRole('group', {name: 'Notes near the playhead'});
const frameOf = async note => Math.round(40 * Number(/at 0:([\d.]+)/.exec(await note.getAttribute('aria-label'))[1]));

/** The lines that he has ridden by then. */
const linesUntil = (track, seconds) => track.lines.slice(0, track.sledsong.cues.filter(isHit).findLast(cue => cue.frame < 40 * seconds).line - 1);

describe.each(browsers)('in %s', name => {
    const {arriveAtRide} = useSite(name);

    async function directAt(seconds, address) {
        const visitor = await arriveAtRide(address);
        await visitor.seek(seconds);
        await visitor.press('Direct');
        return visitor;
    }

    test('a click on a note adds or removes that hit, from about there, and undo and redo go a step at a time', async () => {
        const visitor = await directAt(9, '?song=prelude-in-c&to=13&landings=2');
        const tracks = [await visitor.track()];
        for (const pressed of [false, true]) {
            const note = notesOf(visitor).getByRole('button', {pressed}).nth(1);
            const frame = await frameOf(note);
            const isOnIt = hit => Math.abs(hit - frame) <= 1;
            await note.click();
            const track = await visitor.track();
            expect(hitFramesOf(track).some(isOnIt)).toBe(!pressed);
            expect(hitFramesOf(track).filter(hit => !isOnIt(hit))).toEqual(hitFramesOf(tracks.at(-1)).filter(hit => !isOnIt(hit)));
            expect(linesUntil(track, 4.5)).toEqual(linesUntil(tracks[0], 4.5));
            tracks.push(track);
        }
        for (const [key, step] of [['Control+z', 1], ['Control+z', 0], ['Control+Shift+z', 1]]) {
            await visitor.tab.keyboard.press(key);
            expect(await visitor.track()).toEqual(tracks[step]);
        }
    });

    test('a phrase is directed by keyboard alone, and its link and its file give the same track', async () => {
        const visitor = await arriveAtRide('?to=16&beam=2');
        const {tab} = visitor;
        const use = async (role, label, ...keys) => {
            await tab.getByRole(role, {name: label, exact: typeof label === 'string'}).first().focus();
            for (const key of keys) await tab.keyboard.press(key);
        };
        await use('radio', / at 0:01$/, 'Space', 'ArrowRight');
        await use('slider', 'Start of the selection', 'ArrowLeft');
        await use('button', 'Wild', 'Space');
        await use('button', 'Figure', 'Enter');
        await use('button', 'Climb', 'Enter');
        await use('button', 'Text', 'Enter');
        await tab.keyboard.type('Up <b>& away\n');
        await use('button', 'Climax', 'Enter');
        await use('slider', 'End of the clip', 'ArrowRight');

        const path = await visitor.saveTrack();
        const {directions} = JSON.parse(readFileSync(path, 'utf8')).sledsong;
        expect(directions.map(({word, value = ''}) => word + value).sort()).toEqual(['climax', 'climb', 'textUp <b>& away', 'wild']);
        await visitor.press('Save track');
        const file = await visitor.download('Download directions');
        expect(nativeDigest('mountain-king', '--to', '16.5', '--beam', '2', '--direct', file)).toBe(digestOf(path));
        await expect.poll(() => visitor.parameter('to')).toBe('16.5');
        expect(await (await arriveAtRide(tab.url())).trackDigest()).toBe(digestOf(path));
    });
});

describe('edits', () => {
    const {arriveAtRide} = useSite();

    test('a wish that cannot be met is shown as not done, and leaves its neighbours', async () => {
        const visitor = await arriveAtRide('?to=12&beam=2&direct=5+flip');
        const before = await visitor.track();
        expect(kindsOf(before)).toContain('flip');
        await visitor.drop({'mine.txt': '0:05 flip\n0:11.9 coil\n0:30 loop\n'});
        await expect.poll(() => visitor.verdict()).toMatch(/1 direction not done.*1 direction outside the clip.*Not done: coil at 0:13 \w+/s);
        expect(linesUntil(await visitor.track(), 9)).toEqual(linesUntil(before, 9));
        expect(kindsOf(await visitor.track())).toContain('flip');
    });

    test('a second pick or text takes the place of the first, and nothing is directed while another song loads', async () => {
        const visitor = await arriveAtRide('?to=12&beam=1');
        const {tab} = visitor;
        await visitor.press('Direct');
        for (const name of ['Figure', 'Loop', 'Figure', 'Stairs', 'Text']) await visitor.press(name);
        await tab.keyboard.type('One\n');
        await visitor.press('Text');
        await tab.keyboard.type(' two\n');
        await expect.poll(() => new URL(tab.url()).searchParams.getAll('direct').map(line => line.replace(/\S+ /, ''))).toEqual(['stairs', 'text "One two"']);
        await tab.getByRole('combobox', {name: 'Song'}).selectOption('can-can');
        await tab.waitForURL(/can-can/);
        expect(await tab.getByRole('button', {name: 'Wild'}).isVisible()).toBe(false);
    });

    test('another take outlasts scenery and other edits, and the settings still work', async () => {
        const visitor = await arriveAtRide('?song=prelude-in-c&to=22&landings=2&beam=2');
        const first = await visitor.track();
        await visitor.seek(14);
        await visitor.tab.keyboard.press('[');
        const takes = [first];
        for (let take = 0; take < 2; ++take) {
            await visitor.press('Another take');
            takes.unshift(await visitor.track());
            expect(takes[0].lines).not.toEqual(takes[1].lines);
            expect(linesUntil(takes[0], 9)).toEqual(linesUntil(first, 9));
        }
        await visitor.showMore();
        await visitor.tab.getByRole('checkbox', {name: 'Scenery'}).check();
        expect((await visitor.track()).lines.filter(({type}) => type !== 2)).toEqual(takes[0].lines);

        await visitor.press('Every note');
        expect(hitFramesOf(await visitor.track()).length).toBeGreaterThan(1.5 * hitFramesOf(first).length);
        await visitor.tab.getByRole('slider', {name: 'Riders'}).fill('2');
        const to = visitor.tab.getByRole('textbox', {name: 'To', exact: true});
        await to.fill('30');
        await to.press('Enter');
        const wider = await visitor.track();
        expect([wider.riders.length, wider.sledsong.directions.length, await visitor.alerts()]).toEqual([2, 2, '']);
        expect(Math.max(...hitFramesOf(wider))).toBeGreaterThan(29 * 40);
    });

    test('the 3D views follow a direction', async () => {
        const visitor = await arriveAtRide('?to=12&beam=1', {viewport: {width: 400, height: 640}});
        const frames = async () => {
            const all = [];
            for (const view of ['Chase', 'Coaster']) {
                await visitor.choose(view);
                await visitor.settle();
                await visitor.seek(8);
                await visitor.settle();
                all.push((await visitor.tab.getByRole('img', {name: '3D view'}).screenshot()).toString('base64'));
            }
            return all;
        };
        const before = await frames();
        await visitor.drop({'mine.txt': '0:01-0:12 wild'});
        await visitor.tab.waitForURL(/wild/);
        (await frames()).forEach((frame, i) => expect(frame).not.toBe(before[i]));
    });
});
