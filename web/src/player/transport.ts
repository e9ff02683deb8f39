import {segments} from '../ui/controls';
import {box, button, setIcon} from '../ui/dom';
import type {Shortcut} from '../ui/keys';
import {clockTime} from '../words';
import type {Playback} from './playback';

const skipSeconds = 5;

function toggleFullScreen(): void {
    if (!document.fullscreenEnabled) return;
    void (document.fullscreenElement ? document.exitFullscreen() : box('player').requestFullscreen());
}

/** Sets up the buttons under the picture, and gives their keys. */
export function showTransport(playback: Playback): Shortcut[] {
    const {seconds, playing, rate, muted} = playback;
    const [toggle, start, mute] = ['toggle', 'start', 'mute'].map(button);
    const [now, length] = ['now', 'length'].map(box);
    const toggleMute = (): void => void (muted.value = !muted.value);

    toggle.onclick = start.onclick = () => playback.toggle();
    mute.onclick = toggleMute;
    button('step-back').onclick = () => playback.step(-1);
    button('step-forward').onclick = () => playback.step(1);
    button('full-screen').onclick = toggleFullScreen;
    button('full-screen').hidden = !document.fullscreenEnabled;

    const rateNames = [[0.25, '¼×'], [0.5, '½×'], [1, '1×']] as const;
    const rates = segments<number>('Playback speed', rateNames, value => (rate.value = value));
    box('rates').append(rates.element);
    rate.watch(value => rates.show(value));

    const showTime = (): void => {
        now.textContent = clockTime(seconds.value, 2);
        length.textContent = `/ ${clockTime(playback.durationSeconds)}`;
        start.hidden = playing.value || seconds.value > 0 || playback.durationSeconds === 0;
    };
    seconds.watch(showTime);
    playing.watch(on => {
        toggle.ariaLabel = on ? 'Pause' : 'Play';
        setIcon(toggle, on ? 'pause' : 'play');
        showTime();
    });
    muted.watch(on => {
        mute.ariaPressed = String(on);
        setIcon(mute, on ? 'silence' : 'sound');
    });

    return [
        {keys: [' ', 'k'], does: 'Play or pause', act: () => playback.toggle()},
        {keys: ['Home'], does: 'Go to the start', act: () => playback.seek(0)},
        {keys: ['ArrowLeft'], does: `Back ${skipSeconds} seconds`, act: () => playback.seek(seconds.value - skipSeconds)},
        {keys: ['ArrowRight'], does: `On ${skipSeconds} seconds`, act: () => playback.seek(seconds.value + skipSeconds)},
        {keys: [','], does: 'Previous frame', act: () => playback.step(-1)},
        {keys: ['.'], does: 'Next frame', act: () => playback.step(1)},
        {keys: ['1'], does: 'Full speed', act: () => (rate.value = 1)},
        {keys: ['2'], does: 'Half speed', act: () => (rate.value = 0.5)},
        {keys: ['4'], does: 'Quarter speed', act: () => (rate.value = 0.25)},
        {keys: ['m'], does: 'Mute', act: toggleMute},
        {keys: ['f'], does: 'Full screen', act: toggleFullScreen},
    ];
}
