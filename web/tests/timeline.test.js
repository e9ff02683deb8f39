import {expect, test} from 'vitest';

import {keptSeconds, stemOf} from '../src/model/project';
import {verdictOf} from '../src/model/verdict';
import {marksOf, thinned, tickSeconds} from '../src/timeline/marks';
import {clockTime} from '../src/words';
import {core, projectBytes} from './support/core.js';

const {figures} = core.settingsTable();
const ridden = track => ({report: core.check(track), outline: core.outline(track), song: null});

test("an excerpt's landings lie on its notes", () => {
    const bytes = projectBytes('songs/can-can.mid');
    const {track, summary} = core.plan(bytes, {settings: {from: 10, to: 15}});
    const notes = core.notes(bytes);
    const marks = marksOf({...ridden(track), song: {bytes, notes}}, figures);
    const landings = marks.met.filter(({kind}) => kind === 'landing' || kind === 'bump');

    expect(marks.durationSeconds).toBe(summary.duration / 40);
    expect(marks.notes).toHaveLength(notes.length);
    expect(landings.length).toBeGreaterThan(2);
    for (const {seconds} of landings) {
        expect(Math.min(...marks.notes.map(note => Math.abs(note.seconds - seconds)))).toBeLessThan(0.025);
    }
});

test('the verdict counts what was asked for, and lists the troubles in order', () => {
    const cues = [
        {kind: 'landing', frame: 10, met: true},
        {kind: 'climb', frame: 10, endFrame: 60, met: true},
        {kind: 'loop', frame: 20, endFrame: 60, met: true},
        {kind: 'takeoff', frame: 90, met: false},
    ];
    const riders = [{crashFrame: null}, {crashFrame: 80}];
    const missed = [{kind: 'double-loop', frame: 70, endFrame: 85}];
    const report = {ok: false, cues, missed, riders, lines: 1200, warnings: ['a'], portabilityFaults: ['b']};
    expect(verdictOf({report, outline: {}}, figures)).toEqual({
        ok: false,
        headline: '3 of 5 cues met',
        counts: ['1 landing', '1 figure', '1 set piece', '1,200 lines'],
        troubles: [
            {label: 'Missed double loop', frame: 70},
            {label: 'Rider 2 crashes', frame: 80},
            {label: 'Missed take-off', frame: 90},
        ],
        warnings: ['a', expect.stringMatching(/desktop.*, since b$/)],
    });
});

test('phrases run from the first hit to the last, named by their figures, and set pieces lie apart', () => {
    const spans = [['climb', 40, 240], ['loop', 80, 120], ['coil', 240, 480], ['sprint', 500, 800]];
    const cues = [...spans.map(([kind, frame, endFrame]) => ({kind, frame, endFrame})), {kind: 'landing', frame: 40}, {kind: 'landing', frame: 1600}];
    const report = {cues: cues.map(cue => ({...cue, met: true})), missed: [], sections: []};
    const marks = marksOf({report, outline: {speeds: [new Float64Array(1701)]}, song: null}, figures);
    const spansOf = lane => lane.map(({kind, seconds, lastsSeconds}) => [kind, seconds, lastsSeconds]);
    expect(spansOf(marks.phrases)).toEqual([['climb', 1, 5], ['coil', 6, 6], ['sprint', 12, 8], ['', 20, 10], ['', 30, 10]]);
    expect(spansOf(marks.setPieces)).toEqual([['loop', 2, 1]]);
});

test('a saved ride is kept until the first change that moves a line', () => {
    const was = {settings: core.readSettings({}), directions: [{from: 20, word: 'loop'}]};
    const kept = (settings, ...directions) => keptSeconds(was, {settings: core.readSettings(settings), directions}, 60);
    expect([kept({scenery: true}, ...was.directions, {from: 5, word: 'text', value: 'a'}), kept({}), kept({}, {from: 9, word: 'land'})]).toEqual([Infinity, 16, 5]);
    expect([kept({ending: 'crash'}, ...was.directions), kept({to: 40}, ...was.directions), kept({take: 2})]).toEqual([52, 32, -Infinity]);
});

test('a track with no duration plays until he has fallen away', () => {
    const track = new TextEncoder().encode('{"version":"6.2","startPosition":{"x":0,"y":0},"lines":[]}');
    const scene = core.openScene(track);
    expect([scene.durationSeconds, marksOf(ridden(track), figures).durationSeconds]).toEqual([2, 2]);
    scene.close();
});

test("a track's sections are marked in the ride's time", () => {
    const sledsong = {format: 1, musicStart: 0, cues: [], missed: [], sections: [{frame: 60, label: 'B'}]};
    const track = new TextEncoder().encode(JSON.stringify({version: '6.2', startPosition: {x: 0, y: 0}, lines: [], sledsong}));
    expect(marksOf(ridden(track), figures).sections).toEqual([{seconds: 1.5, label: 'B'}]);
});

test('the ruler takes the finest round step that has room', () => {
    expect([8, 73, 480, 86_400].map(seconds => tickSeconds(seconds, 0.06))).toEqual([1, 5, 30, 7200]);
});

test('speeds are thinned to their means', () => {
    expect(thinned(Float64Array.of(1, 3, 4, 6, 8), 2)).toEqual([2, 6]);
    expect(thinned(Float64Array.of(1, 3), 9)).toEqual([1, 3]);
});

test('times read as on a player', () => {
    const times = [clockTime(59.999, 2), clockTime(0.29, 2), clockTime(61), clockTime(3725), clockTime(-1)];
    expect(times).toEqual(['0:59.99', '0:00.29', '1:01', '1:02:05', '0:00']);
});

test("a file's stem names what is saved from it", () => {
    const names = ['op. 27.MID', 'ride.track.json', 'song', '.mid'];
    expect(names.map(name => stemOf({name}))).toEqual(['op. 27', 'ride', 'song', '.mid']);
});
