// That no work is lost: over a reload, and through a saved track.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';

import {midiOf} from '../../tests/support/midi.js';
import {recordTune, tunePitches} from '../../tests/support/recording.js';
import {core} from './support/core.js';
import {browsers, bundled, useSite} from './support/site.js';
import {scratch} from './support/tab.js';
import {digestOf} from './support/visitor.js';

const lyrics = '[00:01.00]La <00:01.50>la & <00:02.00>lo\n[00:03.00]\n';

describe.each(browsers)('in %s', name => {
    const {openWith} = useSite(name);

    test('an own song, its lyrics, its directions and its steps survive a reload, and a link can be undone', async () => {
        const visitor = await openWith({'mine.mid': bundled('can-can'), 'words.lrc': lyrics}, '&to=6');
        const {tab} = visitor;
        const plain = await visitor.trackDigest();
        await visitor.press('Direct');
        await visitor.press('Wild');
        const directed = await visitor.trackDigest();
        await tab.waitForURL(/wild/);
        const site = tab.url().replace(/\?.*/, '');

        await tab.reload();
        expect(await visitor.trackDigest()).toBe(directed);
        await tab.goto(site);
        expect(await visitor.trackDigest()).toBe(directed);
        await tab.goto(`${site}?file=mine.mid&to=3`);
        expect((await visitor.track()).sledsong.settings.to).toBe(3);
        for (const digest of [directed, plain]) {
            await visitor.press('Undo');
            expect(await visitor.trackDigest()).toBe(digest);
        }
    });
});

describe('work on a song', () => {
    const {arrive, openWith} = useSite();
    const [tune, other] = [midiOf(tunePitches), midiOf([...tunePitches, 60])];

    test('comes back with it, after another song and a reload, and lyrics may come before their song', async () => {
        const visitor = await openWith({'a.mid': tune}, '&direct=1+wild');
        const directed = await visitor.trackDigest();
        await visitor.drop({'b.lrc': lyrics});
        await visitor.press(/^Remove: Lyrics/);
        await visitor.press('Undo');
        await visitor.drop({'b.mid': other});
        await visitor.tab.waitForURL(/file=b.mid$/);
        expect((await visitor.track()).sledsong.music.lyrics).toHaveLength(1);
        await visitor.tab.reload();
        await visitor.settle();
        await visitor.drop({'a.mid': tune});
        await visitor.tab.waitForURL(/wild/);
        await visitor.press(/^Remove: Lyrics/);
        expect(await visitor.trackDigest()).toBe(directed);
    });

    test("waits for a link's own file after a wrong one", async () => {
        const visitor = await arrive('?file=a.mid&direct=1+wild');
        await visitor.tab.getByRole('button', {name: 'Choose that file'}).waitFor();
        await visitor.drop({'b.mid': other});
        await expect.poll(() => visitor.alerts()).toContain('were made for a.mid');
        await visitor.drop({'a.mid': tune});
        await visitor.tab.waitForURL(/file=a.mid&direct=1.wild/);
    });
});

describe('a saved track', () => {
    const {arriveAtRide, openWith} = useSite();
    const song = bundled('can-can');
    const edits = {directions: [{from: 1, to: 4, word: 'calm'}], lyrics, title: 'Mine'};
    const planned = (take, retake) => core.plan(song, {settings: {to: 18, beam: 2, take}, edits: {...edits, retake}}).track;

    test('with its song brings everything back, in either order or together', async () => {
        const files = {'saved.track.json': planned(1), 'renamed.mid': song};
        const [track, midi] = Object.entries(files).map(([name, bytes]) => ({[name]: bytes}));
        for (const drops of [[track, midi], [midi, track], [files]]) {
            const visitor = await openWith(drops[0], '&to=3');
            if (drops[1]) await visitor.drop(drops[1]);
            await visitor.tab.getByText('Keeping the ride of saved.track.json').waitFor();
            expect(readFileSync(await visitor.saveTrack()).equals(files['saved.track.json'])).toBe(true);
            await visitor.press('New take');
            expect(readFileSync(await visitor.saveTrack()).equals(planned(2))).toBe(true);
        }
    });

    test('keeps a ride that its settings would not give again, up to an edit and under scenery', async () => {
        const bytes = planned(2, {track: planned(1), frame: 200});
        const saved = JSON.parse(new TextDecoder().decode(bytes));
        const visitor = await openWith({'saved.track.json': bytes, 'a.mid': song});
        await visitor.showMore();
        await visitor.tab.getByRole('checkbox', {name: 'Scenery'}).check();
        const {line} = saved.sledsong.cues.findLast(cue => cue.line && cue.frame < 40 * 9);
        const lastPad = saved.sledsong.cues.findLast(cue => cue.line).line;
        expect((await visitor.track()).lines.slice(0, lastPad - 1)).toEqual(saved.lines.slice(0, lastPad - 1));
        await visitor.seek(15);
        await visitor.tab.keyboard.press('[');
        await visitor.press('Wild');
        const edited = await visitor.track();
        expect(edited.lines.slice(0, line)).toEqual(saved.lines.slice(0, line));
        expect(edited.lines.slice(0, lastPad - 1)).not.toEqual(saved.lines.slice(0, lastPad - 1));
        expect(await visitor.alerts()).toBe('');
    });

    test('is not taken for the ride of another song with its title', async () => {
        const namesake = core.plan(song, {settings: {to: 6}, edits: {title: 'Für Elise'}}).track;
        const visitor = await arriveAtRide('?song=fur-elise&to=3');
        await visitor.drop({'a.track.json': namesake});
        await visitor.tab.getByText('This is a finished track').waitFor();
        await visitor.drop({'elise.mid': bundled('fur-elise')});
        await expect.poll(() => visitor.alerts()).toContain('elise.mid is not the music of a.track.json');
        await visitor.drop({'right.mid': song});
        await visitor.tab.getByText('Keeping the ride of').waitFor();
        expect(readFileSync(await visitor.saveTrack()).equals(namesake)).toBe(true);
    });

    test('finds its recording under another name', async () => {
        const path = join(scratch(), 'tune.mp3');
        recordTune(path, 0.6);
        const saved = await (await openWith({'tune.mp3': readFileSync(path)})).saveTrack();
        const visitor = await openWith({'a.track.json': readFileSync(saved)});
        await visitor.drop({'renamed.mp3': readFileSync(path)});
        await visitor.tab.getByText('Keeping the ride of').waitFor();
        expect(await visitor.trackDigest()).toBe(digestOf(saved));
    });
});
