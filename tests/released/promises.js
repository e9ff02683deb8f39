import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';

import {projectFile} from '../support/program.js';

export const song = projectFile('tests/faults/tune.mid');
export const releasedFile = name => projectFile(`tests/released/files/${name}`);
export const releasedJson = name => JSON.parse(readFileSync(releasedFile(name), 'utf8'));
export const releasedTracks = ['plain', 'edited', 'ensemble', 'scenery'].map(name => `${name}.track.json`).concat('plain.trk');

/** Each setting of 0.1: its flag, its key, and a value other than its default. */
export const settings = [
    ['landings', 'landings', 2],
    ['excitement', 'excitement', 0.7],
    ['speed', 'speed', 'fast'],
    ['loops', 'loops', 'off'],
    ['set-pieces', 'setPieces', 'arc,flip'],
    ['take', 'take', 2],
    ['riders', 'riders', 2],
    ['scenery', 'scenery', true],
    ['parts', 'parts', '1'],
    ['from', 'from', 0.5],
    ['to', 'to', 3],
    ['min-gap', 'minGap', 0.2],
    ['on-notes', 'onNotes', 'landings'],
    ['pitch-height', 'pitchHeight', 2],
    ['big-jumps', 'bigJumps', 1.5],
    ['steepness', 'steepness', 60],
    ['speed-limit', 'speedLimit', 20],
    ['red-loops', 'redLoops', true],
    ['red-pads', 'redPads', true],
    ['line-detail', 'lineDetail', 8],
    ['beam', 'beam', 2],
];
export const settingsByKey = Object.fromEntries(settings.map(([, key, value]) => [key, value]));
export const presets = ['default', 'calm', 'every-note', 'crazy'];

/** Everything in `released` is in `actual`, whose objects may have more keys. */
export function assertWhole(actual, released, place = '') {
    if (released === null || typeof released !== 'object') return assert.equal(actual, released, place);
    assert.equal(typeof actual, 'object', place);
    if (Array.isArray(released)) assert.equal(actual.length, released.length, place);
    for (const key of Object.keys(released)) assertWhole(actual[key], released[key], `${place}/${key}`);
}

/** Each key of `released` is in `actual`, with a value of the same type. */
export function assertSameKeys(actual, released) {
    for (const [key, value] of Object.entries(released)) {
        assert.equal(typeof actual[key], typeof value, key);
        if (value?.constructor === Object) assertSameKeys(actual[key], value);
    }
}
