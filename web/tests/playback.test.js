import {expect, test, vi} from 'vitest';

import {Playback} from '../src/player/playback';

function tenSeconds() {
    let next = null;
    vi.stubGlobal('requestAnimationFrame', tick => void (next = tick));
    vi.stubGlobal('cancelAnimationFrame', () => (next = null));
    const clock = {
        playing: false,
        rideSeconds: 0,
        play: () => (clock.playing = true),
        pause: () => (clock.playing = false),
        seek: seconds => (clock.rideSeconds = seconds),
    };
    const playback = new Playback(clock);
    playback.open(10, 0);
    const reach = seconds => {
        clock.rideSeconds = seconds;
        next();
    };
    return {playback, clock, reach};
}

test('it follows the clock, stops at the end, and plays again from the start', () => {
    const {playback, clock, reach} = tenSeconds();
    playback.play();
    reach(4);
    expect(playback.seconds.value).toBe(4);
    reach(10.01);
    expect([playback.seconds.value, playback.playing.value, clock.playing]).toEqual([10, false, false]);
    playback.play();
    expect([clock.rideSeconds, clock.playing]).toEqual([0, true]);
});

test('a step pauses on a whole frame, within the ride', () => {
    const {playback, clock, reach} = tenSeconds();
    playback.play();
    reach(1.004);
    playback.step(1);
    expect([playback.seconds.value, clock.playing]).toEqual([1.025, false]);
    playback.step(-99);
    expect(playback.seconds.value).toBe(0);
});
