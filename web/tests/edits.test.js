import {expect, test} from 'vitest';

import {chordsOf, clicked} from '../src/editor/edits';

const landing = (time, move) => ({time, kind: 'landing', rider: 0, move});

test('notes struck together are one chord, at their top pitch', () => {
    const notes = [[1, 60], [1.01, 67], [1.5, 62]].map(([onsetSeconds, pitch]) => ({onsetSeconds, pitch}));
    expect(chordsOf(notes)).toEqual([{seconds: 1, pitch: 67}, {seconds: 1.5, pitch: 62}]);
});

test('a click adds a landing in its place, and another removes it', () => {
    const added = clicked([landing(1), landing(3)], 2, 0);
    expect(added).toEqual([landing(1), landing(2), landing(3)]);
    expect(clicked(added, 2.01, 0)).toEqual([landing(1), landing(3)]);
    expect(clicked(added, 2, 1)).toHaveLength(4);
});

test('a set piece takes the place of those that it would overlap, and a second click withdraws it', () => {
    const cues = [landing(1, 'flip'), landing(5, 'arc'), landing(6), {time: 6.5, kind: 'takeoff', rider: 0}];
    const asked = clicked(cues, 6, 0, 'loop');
    expect(asked).toEqual([landing(1, 'flip'), landing(5), landing(6, 'loop')]);
    expect(clicked(asked, 6, 0, 'loop').at(-1)).toEqual(landing(6));
});

test('a long move gives way to a click inside it, and clears its own length ahead', () => {
    const lengthOf = ({move}) => ({'double-loop': 6, climb: 10})[move] ?? 0;
    const takeoff = {time: 10, kind: 'takeoff', rider: 0};
    const cues = [landing(1, 'double-loop'), landing(6), takeoff, landing(15, 'arc'), landing(17, 'flip')];
    expect(clicked(cues, 6, 0, 'climb', lengthOf)).toEqual([landing(1), landing(6, 'climb'), landing(15), landing(17, 'flip')]);
    expect(clicked(cues, 8, 0, 'loop', lengthOf).flatMap(({move}) => move ?? [])).toEqual(['double-loop', 'loop', 'arc', 'flip']);
});
