// Editing the cues on the built page.
import {readFileSync} from 'node:fs';
import {afterAll, beforeAll, expect, test} from 'vitest';

import {isHit} from '../../tests/support/rides.js';
import {hostSite, launchChromium} from './support/chromium.js';
import {openTab} from './support/tab.js';
import {Visitor} from './support/visitor.js';

let browser, site;

beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), hostSite()]);
});

afterAll(() => Promise.all([browser.close(), site.close()]));

async function editAt(seconds) {
    const tab = await openTab(browser, site.url);
    await tab.goto(`${site.url}?song=prelude-in-c&to=24&set-pieces=none`);
    const visitor = new Visitor(tab);
    await visitor.awaitRide();
    await tab.getByRole('slider', {name: 'Timeline'}).fill(`${seconds}`);
    await tab.getByText('Edit the cues').click();
    return visitor;
}

const saved = async visitor => JSON.parse(readFileSync(await visitor.saveTrack(), 'utf8'));
const hitsOf = track => track.sledsong.cues.filter(isHit);
const framesOf = (track, kind) => track.sledsong.cues.filter(cue => cue.kind === kind).map(cue => cue.frame);

/** Does something that plans a new ride, and gives that ride's track. */
async function after(visitor, action) {
    const before = await saved(visitor);
    await action();
    await expect.poll(async () => (await saved(visitor)).lines, {timeout: 30_000}).not.toEqual(before.lines);
    return saved(visitor);
}

test('clicks remove a landing and ask for a loop, and the edits come back with the saved track', async () => {
    const visitor = await editAt(10);
    const {tab} = visitor;
    const landings = tab.getByRole('group', {name: 'Notes near the playhead'}).getByRole('button', {pressed: true});
    const count = hitsOf(await saved(visitor)).length;
    expect(hitsOf(await after(visitor, () => landings.first().click()))).toHaveLength(count - 1);

    await tab.getByLabel('A click on a note asks for').selectOption('Loop');
    const edited = await after(visitor, () => landings.nth(1).click());
    expect(framesOf(edited, 'loop')).toHaveLength(1);

    expect((await after(visitor, () => visitor.press('Undo all edits'))).sledsong.edits).toBeUndefined();
    const bytes = new TextEncoder().encode(JSON.stringify(edited));
    await after(visitor, () => visitor.drop('edited.track.json', bytes));
    await tab.getByRole('group', {name: 'Notes near the playhead'}).getByText('Loop').waitFor();
});

test('a new take from here keeps the lines up to the playhead', async () => {
    const visitor = await editAt(12);
    const first = await saved(visitor);
    const second = await after(visitor, () => visitor.press('New take from here'));
    const {line} = hitsOf(first).find(cue => cue.frame > 12 * 40);
    expect(second.lines.slice(0, line - 1)).toEqual(first.lines.slice(0, line - 1));
});
