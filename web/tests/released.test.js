import {expect, test} from 'vitest';

import {presets, settings} from '../../tests/released/promises.js';
import {readAddress} from '../src/model/address';
import {defaultPicture} from '../src/model/picture';
import {core} from './support/core.js';

const read = query => readAddress(query, core, defaultPicture('mountain'));
const typed = value => (value === true ? 'on' : String(value));

test('an address of 0.1 gives the same settings and picture', () => {
    const query = settings.map(([flag, , value]) => `${flag}=${typed(value)}`).join('&');
    expect(read(`?file=a+b.mid&${query}&view=torus&p=2&q=5&theme=night&zoom=2&auto-zoom=off&trail=off`)).toMatchObject({
        song: {kind: 'file', name: 'a b.mid'},
        settings: Object.fromEntries(settings.map(([, key, value]) => [key, typed(value)])),
        picture: {view: 'torus', p: 2, q: 5, theme: 'night', zoom: 2, autoZoom: false, trail: false},
        faults: [],
    });
});

test('the songs, presets and views of 0.1 are still known', () => {
    for (const name of ['mountain-king', 'can-can', 'fur-elise', 'prelude-in-c']) {
        expect(read(`?song=${name}`)).toMatchObject({song: {kind: 'song', name}, faults: []});
    }
    for (const view of ['side', 'first-person', 'chase', 'coaster', 'loop', 'torus', 'mobius']) {
        expect(read(`?view=${view}`)).toMatchObject({picture: {view}, faults: []});
    }
    for (const preset of presets) expect(read(`?preset=${preset}`).faults).toEqual([]);
});
