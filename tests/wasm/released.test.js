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

test('a world can still be drawn from its lit colours alone', () => {
    const {track} = core.plan(song, {settings: {to: 3}});
    for (const world of [core.openClassicWorld('torus', 3, 2), core.openSongWorld(song, {}), core.openRiderWorld(track, 'chase', 'night')]) {
        const assertDrawable = ({origin, positions, colours, indices}) => {
            assert.deepEqual([origin.length, positions.length / 3, indices.length % 3], [3, colours.length / 4, 0]);
            assert.ok(indices.length > 0 && indices.every(index => index < colours.length / 4) && positions.every(Number.isFinite));
            assert.ok(new Set(colours).size > 4);
        };
        const {camera, chunks} = world.viewAt(2, 1.5);
        assert.ok(camera.nearest < camera.fogFrom && camera.fogFrom < camera.furthest);
        assert.equal(world.skyColour.length, 3);
        assertDrawable(world.chunk(chunks[0]));
        assertDrawable(world.farStars());
        assert.ok(world.overview(1.5, {across: 0.1, down: 0}).chunks.length > 0);
        world.close();
    }
});
