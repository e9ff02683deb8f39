import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import process from 'node:process';
import {test} from 'node:test';

import {Sledsong, SledsongError} from '../../apps/wasm/sledsong.js';
import * as released from '../released/promises.js';

const {assertSameKeys, assertWhole, releasedFile, releasedJson} = released;
const core = await Sledsong.load(readFileSync(process.env.SLEDSONG_MODULE));
const song = readFileSync(released.song);

test('the tracks of 0.1 get the same reports', () => {
    for (const name of released.releasedTracks) {
        // Only the command line knows the name that a .trk file takes as its label.
        const expected = {...releasedJson(`${name}.check.json`), ...(name.endsWith('.trk') && {label: ''})};
        assertWhole(core.check(readFileSync(releasedFile(name))), expected);
    }
});

test('the calls of 0.1 hold', () => {
    assertWhole(core.info(song, {name: 'tune'}), releasedJson('tune.info.json'));
    const {summary, track} = core.plan(song, {name: 'My song', settings: {preset: 'calm', ...released.settingsByKey}, onProgress: () => true});
    assertSameKeys({...summary, output: ''}, releasedJson('tune.plan.json'));
    assertWhole(JSON.parse(new TextDecoder().decode(track)), {label: 'My song', sledsong: {settings: released.settingsByKey}});

    const {bytes: trk, losses} = core.convert(track, 'trk');
    assert.match(losses[0], /cannot hold/);
    assert.equal(core.check(core.convert(trk, 'json').bytes).ok, true);

    const tone = Int16Array.from({length: 44100}, (_, i) => (i < 11025 ? 0 : 12000 * Math.exp((11025 - i) / 2000) * Math.sin(i / 8)));
    assert.equal(core.notes(core.hear(tone))[0].pitch, 69);

    const {seconds, bytes} = core.messages(song, {fromSeconds: 9.5});
    assert.deepEqual([seconds.at(-2), bytes.at(-6), bytes.length], [9.5, 0x90, 3 * seconds.length]);
    assert.throws(() => core.info(track), error => error instanceof SledsongError && error.kind === 'badInput');
});
