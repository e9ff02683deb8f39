import type {Stretch} from '../model/directing';
import type {Studio} from '../model/studio';
import {box} from '../ui/dom';
import type {Watched} from '../watched';
import {grip, percentOf} from './grip';

const shortestSeconds = 3;

/** The two ends of the excerpt that he rides, and veils over the rest of the song. `axis` is in the song's time. */
export function showClip(studio: Studio, axis: Watched<Stretch>): void {
    const holder = box('clip');
    const wholeSong = (): Stretch => ({from: 0, to: studio.ride.value?.song?.info.lastOnset ?? 0});
    const chosen = (): Stretch => {
        // With a length, it is the planner that chooses the ends.
        const {settings} = studio.project.value;
        const {from, to} = (settings.length && studio.ride.value?.outline.settings) || settings;
        return {from: Number(from || 0), to: Math.min(Number(to || Infinity), wholeSong().to)};
    };
    const draw = (clip: Stretch): void => {
        for (const end of ['from', 'to'] as const) {
            grips[end].show(clip[end], axis.value);
            holder.style.setProperty(`--${end}`, clip[end] === wholeSong()[end] ? (end === 'from' ? '0%' : '100%') : percentOf(clip[end], axis.value));
        }
    };
    const move = (end: keyof Stretch, seconds: number, done: boolean): void => {
        const [clip, whole] = [chosen(), wholeSong()];
        const rounded = Math.round(10 * seconds) / 10;
        if (end === 'from') clip.from = Math.max(whole.from, Math.min(rounded, clip.to - shortestSeconds));
        else clip.to = Math.min(whole.to, Math.max(rounded, clip.from + shortestSeconds));
        draw(clip);
        if (done) studio.changeSettings({from: clip.from || '', to: clip.to < whole.to ? clip.to : '', length: ''}, `clip ${end}`);
    };
    const grips = {
        from: grip('Start of the clip', 'from', (seconds, done) => move('from', seconds, done)),
        to: grip('End of the clip', 'to', (seconds, done) => move('to', seconds, done)),
    };
    holder.append(grips.from.element, grips.to.element);

    const show = (): void => {
        holder.hidden = !studio.mayDirect;
        if (!holder.querySelector('.held')) draw(chosen());
    };
    axis.watch(show);
    studio.project.watch(show);
}
