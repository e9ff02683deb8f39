import {expect, test} from 'vitest';

import {readAddress, writeAddress} from '../src/model/address';
import {withLabels} from '../src/model/faults';
import {defaultPicture} from '../src/model/picture';
import {core} from './support/core.js';

const table = core.settingsTable();
const usual = defaultPicture('mountain');
const read = query => readAddress(query, core, usual);
const write = address => writeAddress(address, table, usual);

test('an empty address is the demo, and only its song is written', () => {
    expect(read('')).toMatchObject({settings: table.presets[0].values, picture: usual, faults: []});
    expect(write(read(''))).toBe('?song=mountain-king');
});

test('every preset, a picture and an awkward file name come back from their link', () => {
    for (const {values} of table.presets) {
        const address = {
            song: {kind: 'file', name: 'Für <b> & 100% +2.mid'},
            title: 'A "title" & more',
            directions: [{from: 1, word: 'loop', value: '2'}, {from: 2.125, to: 4, word: 'text', value: '"Hi", he said; # "'}, {from: 3, word: 'theme', value: 'ink'}],
            settings: core.readSettings({...values, setPieces: 'flip,loop', parts: 'Left hand, 3', to: 12.5}),
            picture: {...usual, theme: 'night', trail: false, zoom: 1.41, autoZoom: false, scarf: 'ff8800', titleTime: 'always'},
        };
        expect(read(write(address))).toMatchObject({...address, faults: []});
    }
});

test('a link as it is typed gives the same as a clean one', () => {
    const typed = read('?Song=Can-Can&SPEED=Fast&minGap=.4&from=1:05&set-pieces=Flips&Trail=No&preset=Calm&utm=x');
    const clean = read('?preset=calm&song=can-can&speed=fast&min-gap=0.4&from=65&set-pieces=flip&trail=off');
    expect(typed).toEqual(clean);
    expect(clean).toMatchObject({settings: {speed: 'fast', loops: 'off', from: '65'}, faults: []});
});

test('bad values are named and leave the defaults, and good ones stand', () => {
    const address = read('?song=../x&beam=0&take=7&zoom=&theme=pink&preset=wild&from=9&to=3');
    expect(address.faults).toEqual([
        expect.stringMatching(/^preset must be .* not "wild"/),
        expect.stringMatching(/^song must be one of .*can-can.* not "..\/x"/),
        'beam must be a whole number from 1 to 64, not "0"',
        'zoom must be a number from 0.25 to 4, not ""',
        expect.stringMatching(/^theme must be one of mountain, .*paper.*, not "pink"$/),
        expect.stringMatching(/\bto\b.*\bfrom\b|\bfrom\b.*\bto\b/),
    ]);
    expect(write(address)).toBe('?song=mountain-king&take=7&from=9');
});

test('a message names a setting by its label, and leaves what the user typed', () => {
    expect(withLabels('--min-gap must be a number, not "--beam"', table.settings)).toBe(
        '“Least gap” must be a number, not "--beam"',
    );
});
