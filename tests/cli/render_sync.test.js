import assert from 'node:assert/strict';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {midiOfEvents, ticksPerBeat} from '../support/midi.js';
import {scratchFolder, succeed} from '../support/program.js';
import {assertNear, framesOf, levelsOf, onsetSeconds, probe} from '../support/video.js';

// Only the first pad is green, and only the last is purple.
const pitches = [64, 62, 61, 62, 61, 62, 69];
const greenness = (red, green, blue) => green - Math.max(red, blue);
const purpleness = (red, green, blue) => Math.min(red, blue) - green;

/** Short, dry notes a beat apart, under a tempo that changes every other tick: 336 times. */
function restlessSong() {
    const events = [0, 0xb0, 91, 0];
    pitches.forEach((pitch, beat) => {
        events.push(0, 0x90, pitch, 100);
        for (let tick = 0; tick < ticksPerBeat; tick += 2) {
            const microseconds = Math.round(800_000 + 300_000 * Math.sin((beat * ticksPerBeat + tick) / 7));
            events.push(2, 0xff, 0x51, 3, microseconds >> 16, (microseconds >> 8) & 255, microseconds & 255);
            if (tick === 8) events.push(0, 0x80, pitch, 0);
        }
    });
    return midiOfEvents(events);
}

/** The frame that gains most of a colour over the one before. */
function frameThatLights(frames, tint) {
    const amounts = frames.map(frame => {
        let sum = 0;
        for (let i = 0; i < frame.length; i += 3) sum += Math.max(tint(frame[i], frame[i + 1], frame[i + 2]) - 15, 0);
        return sum;
    });
    const gains = amounts.map((amount, i) => amount - (amounts[i - 1] ?? amount));
    return gains.indexOf(Math.max(...gains));
}

for (const name of ['ride.mp4', 'ride.webm']) {
    test(`in ${name} the first and last notes sound within 15 ms of their pads' light`, t => {
        const cwd = scratchFolder(t);
        writeFileSync(join(cwd, 'song.mid'), restlessSong());
        const settings = ['--landings', '3', '--loops', 'off', '--on-notes', 'landings', '--beam', '2'];
        const look = ['--size', '256x144', '--zoom', '2', '--no-title', '--no-strip', '--no-trail', '--theme', 'paper'];
        succeed(['render', 'song.mid', '-o', name, ...settings, ...look], {cwd});

        const path = join(cwd, name);
        const [frames, levels, {video}] = [framesOf(path), levelsOf(path), probe(path)];
        assert.equal(video.r_frame_rate, '40/1');
        const [first, last] = [greenness, purpleness].map(tint => frameThatLights(frames, tint) / 40);
        assertNear(last - first, 6 * 0.8, 0.2);
        const heard = [onsetSeconds(levels, 0, first + 0.3), onsetSeconds(levels, last - 0.3)];
        t.diagnostic(`lit at ${first} and ${last} s, heard at ${heard.join(' and ')} s`);
        assertNear(heard[0], first, 0.015);
        assertNear(heard[1], last, 0.015);
    });
}
