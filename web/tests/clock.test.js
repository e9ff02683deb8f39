import {expect, test} from 'vitest';

import {RideClock} from '../src/sound/clock';

const latencySeconds = 0.2;
const frameSeconds = 1 / 60;

/** A device that works in steps of 20 ms, is heard late, and reports with 4 ms of jitter. */
function bench() {
    const time = {wall: 100, context: 5};
    const audio = {
        get currentTime() {
            return Math.floor(time.context / 0.02) * 0.02;
        },
        getOutputTimestamp: () => ({
            contextTime: time.context - latencySeconds + 0.004 * Math.sin(time.wall * 1234),
            performanceTime: time.wall * 1000,
        }),
    };
    const clock = new RideClock(audio, () => time.wall);
    const watch = (frames, deviceSpeed = 1) =>
        Array.from({length: frames}, () => {
            time.wall += frameSeconds;
            time.context += frameSeconds * deviceSpeed;
            return clock.rideSeconds;
        });
    const heardRideSeconds = () => {
        const {contextSeconds, rideSeconds, rate} = clock.run;
        return rideSeconds + (time.context - latencySeconds - contextSeconds) * rate;
    };
    return {clock, watch, heardRideSeconds};
}

const stepsOf = times => times.slice(1).map((seconds, i) => seconds - times[i]);

test.each([1, 0.5, 0.25])('at a rate of %f it moves evenly and shows what is being heard', rate => {
    const {clock, watch, heardRideSeconds} = bench();
    clock.start(7, rate);
    expect(new Set(watch(12))).toEqual(new Set([7]));
    watch(12);
    for (const step of stepsOf(watch(300))) expect(step).toBeCloseTo(frameSeconds * rate, 3);
    expect(Math.abs(clock.rideSeconds - heardRideSeconds())).toBeLessThan(0.002);
});

test('it follows a device whose clock runs fast', () => {
    const {clock, watch, heardRideSeconds} = bench();
    clock.start(0, 1);
    watch(60 * 600, 1.001);
    expect(Math.abs(clock.rideSeconds - heardRideSeconds())).toBeLessThan(0.002);
});

test('it waits for a device that stalls, and never goes back', () => {
    const {clock, watch, heardRideSeconds} = bench();
    clock.start(0, 1);
    const times = [...watch(60), ...watch(60, 0), ...watch(180)];
    expect(Math.min(...stepsOf(times))).toBeGreaterThanOrEqual(0);
    expect(Math.abs(clock.rideSeconds - heardRideSeconds())).toBeLessThan(0.002);
});

test('it stands where it was stopped', () => {
    const {clock, watch} = bench();
    clock.start(9, 1);
    watch(60);
    clock.stop(2);
    expect(watch(3)).toEqual([2, 2, 2]);
    expect(clock.run).toBeNull();
});
