// The flags that look into the planner or rein it in. Nothing here depends on which ride it chooses.
import assert from 'node:assert/strict';
import {readFileSync, readdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {assertRefused, projectFile, run, succeed} from '../support/program.js';
import {folderWithRide, isHit} from '../support/rides.js';

const excerpt = [projectFile('songs/can-can.mid'), '--to', '15'];

const textIn = (cwd, name) => readFileSync(join(cwd, name), 'utf8');

/** The text of the track that those arguments give. */
const planned = (cwd, ...args) => succeed(['plan', ...args, '-o', '-'], {cwd, maxBuffer: 2 ** 26});

test('--explain accounts for every hit before the summary, and changes nothing', t => {
    const cwd = folderWithRide(t);
    const plan = (...flags) => [succeed(['plan', ...excerpt, '-o', 'a.json', ...flags], {cwd}), textIn(cwd, 'a.json')];
    const [summary, track] = plan();
    const [printed, explainedTrack] = plan('--explain');
    assert.equal(explainedTrack, track);
    assert.ok(printed.endsWith(`\n${summary}`), printed);
    assert.match(printed, /^Song time +Section +Phrase +Like +Hits +Figure[^]*^Move +Tried[^]*^Rejections$[^]*^Costs$[^]*^Dead ends: \d+$/m);

    const [header, ...phrases] = printed.split('\n\n')[0].split('\n');
    const column = header.indexOf('Hits');
    const listed = phrases.reduce((sum, row) => sum + Number(row.slice(column, column + 'Hits'.length)), 0);
    const {cues, missed} = JSON.parse(track).sledsong;
    assert.equal(listed, [...cues, ...missed].filter(isHit).length);
});

test('--explain says why a cue was missed', t => {
    const cwd = folderWithRide(t);
    writeFileSync(join(cwd, 'times.txt'), '1.0\n1.05\n2.0\n');
    const printed = succeed(['plan', 'scale.mid', '--cues', 'times.txt', '--explain'], {cwd});
    assert.match(printed, /^Missed the landing at 0:01\.\d: another hit is within/m);
});

test('--explain has a part for each rider', t => {
    const printed = succeed(['plan', ...excerpt, '--to', '5', '--riders', '2', '--explain'], {cwd: folderWithRide(t)});
    assert.deepEqual(printed.match(/^Rider \d$/gm), ['Rider 1', 'Rider 2']);
});

test('--explain stays out of JSON on standard output', t => {
    const cwd = folderWithRide(t);
    const {stdout, stderr} = run(['plan', 'scale.mid', '--explain', '-o', '-'], {cwd});
    assert.equal(stdout, planned(cwd, 'scale.mid'));
    assert.match(stderr, /^Song time/);
    assertRefused(run(['plan', 'scale.mid', '--explain', '--json'], {cwd}), 2, '--explain', '--json');
});

test('--tuning gives another ride, which passes its check and does not record it', t => {
    const cwd = folderWithRide(t);
    const usual = planned(cwd, 'scale.mid');
    assert.equal(planned(cwd, 'scale.mid', '--tuning', ''), usual);
    const tuned = planned(cwd, 'scale.mid', '--tuning', 'strokes_per_round=31, Softest_Impact=1.37');
    assert.notDeepEqual(JSON.parse(tuned).lines, JSON.parse(usual).lines);
    assert.deepEqual(JSON.parse(tuned).sledsong.settings, JSON.parse(usual).sledsong.settings);
    assert.doesNotMatch(tuned, /tuning|strokes_per_round/i);
    writeFileSync(join(cwd, 'tuned.json'), tuned);
    succeed(['check', 'tuned.json'], {cwd});
});

test('--tuning refuses a bad name or value, and a finished track', t => {
    const cwd = folderWithRide(t);
    const plan = list => run(['plan', 'scale.mid', '--tuning', list], {cwd});
    assertRefused(plan('rounds=2,colour=1'), 2, '--tuning has no number "colour"', 'strokes_per_round');
    for (const list of ['rounds', 'rounds=', 'rounds=many', 'rounds=nan', 'rounds=0', 'rounds=-3', 'rounds=1e9']) {
        assertRefused(plan(list), 2, 'rounds must be a number from');
    }
    assertRefused(run(['render', 'slope.json', '--tuning', 'rounds=2', '-o', 'a.svg'], {cwd}), 2, 'planned already');
    assert.deepEqual(readdirSync(cwd).sort(), ['scale.mid', 'slope.json']);
});

test('--show-guide adds a stroke to each panel of a picture', t => {
    const cwd = folderWithRide(t);
    const strokes = (...flags) => {
        succeed(['render', 'scale.mid', '-o', 'a.svg', ...flags], {cwd});
        return textIn(cwd, 'a.svg').match(/<path [^>]*stroke-width/g).length;
    };
    assert.ok(strokes('--show-guide') > strokes());
    assert.ok(strokes('--show-guide', '--sheet', '2') > strokes('--sheet', '2') + 1);
});

test('--show-guide is refused where there is no guide to see', t => {
    const cwd = folderWithRide(t);
    const render = (...args) => run(['render', ...args, '--show-guide'], {cwd});
    assertRefused(render('slope.json', '-o', 'a.png'), 2, 'a saved track has no guide');
    for (const flags of [['-o', 'a.mp4'], ['-o', 'a.png', '--at', '1'], ['-o', 'a.png', '--view', 'chase']]) {
        assertRefused(render('scale.mid', ...flags), 2, '--show-guide goes with a side picture');
    }
    assert.deepEqual(readdirSync(cwd).sort(), ['scale.mid', 'slope.json']);
});

test('--gravity-only leaves out every red line, whatever else allows them', t => {
    const cwd = folderWithRide(t);
    const trackWith = (...flags) => JSON.parse(planned(cwd, ...excerpt, ...flags));
    const redLines = ({lines}) => lines.filter(({type}) => type === 1).length;
    assert.ok(redLines(trackWith()) > 0);
    assert.equal(redLines(trackWith('--red-pads=off', '--red-loops=off')), 0);

    const track = trackWith('--gravity-only', '--preset', 'crazy', '--red-pads', '--red-loops');
    assert.deepEqual([redLines(track), track.sledsong.settings.gravityOnly], [0, true]);
    writeFileSync(join(cwd, 'gravity.json'), JSON.stringify(track));
    assert.ok(JSON.parse(succeed(['check', 'gravity.json', '--json'], {cwd})).cues.length > 10);
});
