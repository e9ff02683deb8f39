import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import process from 'node:process';
import {test} from 'node:test';

import {Sledsong} from '../../apps/wasm/sledsong.js';
import {scale} from '../support/midi.js';

const core = await Sledsong.load(readFileSync(process.env.SLEDSONG_MODULE));
const {track} = core.plan(scale, {name: 'Étude'});
const look = {theme: 'paper', trail: true, strip: true, title: true, fade: true, zoom: 1, autoZoom: true};

test("a picture's shapes use up its verbs, coordinates and labels", () => {
    const scene = core.openScene(track);
    scene.restyle(640, 360, look);
    const {shapes, verbs, coordinates, labels} = scene.drawMoment(1);
    const starts = Array.from({length: shapes.byteLength / 16}, (_, i) => 16 * i);
    assert.equal(starts.reduce((sum, at) => sum + shapes.getUint32(at + 12, true), 0), verbs.length);
    assert.equal(verbs.reduce((sum, verb) => sum + [2, 2, 6, 0][verb], 0), coordinates.length);
    assert.equal(starts.filter(at => shapes.getUint8(at) === 2).length, labels.length);
    assert.equal(labels[0].text, 'Étude');
    scene.close();
});

test('each scene keeps its own look, and a closed one is refused', () => {
    const scenes = ['paper', 'night'].map(theme => {
        const scene = core.openScene(track);
        scene.restyle(640, 360, {...look, theme});
        return scene;
    });
    assert.deepEqual(scenes.map(scene => scene.drawMoment(0).background), [0xfbf8f1ff, 0x0b1026ff]);
    for (const scene of scenes) scene.close();
    assert.throws(() => scenes[0].drawMoment(0), /closed/);
});

test('a file is known by its contents', () => {
    const text = words => new TextEncoder().encode(words);
    assert.deepEqual([scale, track, text('\uFEFF\r\n {')].map(file => core.identify(file)), ['song', 'track', 'track']);
    assert.throws(() => core.identify(text('')), /empty/);
    assert.deepEqual([text('1.5\n2'), text('ID3\x04')].map(file => core.identify(file)), ['text', 'recording']);
});
