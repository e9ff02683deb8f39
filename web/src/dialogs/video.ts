import {framesPerSecond, type Look, type Sledsong, type Span} from '../core';
import {canExportVideo, exportVideo} from '../export';
import {type Film, openFilm} from '../export/film';
import {messageOf} from '../model/faults';
import type {Picture} from '../model/picture';
import {type Ride, stemOf} from '../model/ride';
import {isClassic} from '../model/view';
import {Watched} from '../model/watched';
import {contextOf} from '../ui/canvas';
import {segments, toggle} from '../ui/controls';
import {box, button, byId, download} from '../ui/dom';

interface Options {
    vertical: boolean;
    shortSidePx: number;
    /** From the playhead, or else the whole ride. */
    clipSeconds: number | null;
    strip: boolean;
    credit: boolean;
}

/** What is to be filmed. The film is the dialog's own, since it is styled to the video's size. */
interface Subject {
    ride: Ride;
    film: Film;
    picture: Picture;
    playheadSeconds: number;
}

const previewShortSidePx = 405;

function sizeOf(vertical: boolean, shortSidePx: number): {width: number; height: number} {
    const longSidePx = (shortSidePx * 16) / 9;
    return vertical ? {width: shortSidePx, height: longSidePx} : {width: longSidePx, height: shortSidePx};
}

function lookOf({film, picture, playheadSeconds}: Subject, {clipSeconds, strip, credit}: Options): Look & {excerpt: Span} {
    const {span} = film;
    const length = Math.min(clipSeconds ?? Infinity, span.toSeconds - span.fromSeconds);
    const startSeconds = Math.max(span.fromSeconds, Math.min(playheadSeconds, span.toSeconds - length));
    // A video that started between frames would show every landing late.
    const firstFrame = Math.round(startSeconds * framesPerSecond);
    const fromSeconds = firstFrame / framesPerSecond;
    return {...picture, strip, credit, title: true, fade: true, excerpt: {fromSeconds, toSeconds: fromSeconds + length}};
}

export class VideoDialog {
    readonly #dialog = byId('video', HTMLDialogElement);
    readonly #bar = byId('video-share', HTMLProgressElement);
    readonly #options = new Watched<Options>({vertical: false, shortSidePx: 1080, clipSeconds: null, strip: false, credit: true});
    readonly #core: Sledsong;
    #subject: Subject | null = null;
    #exporting = new AbortController();

    constructor(core: Sledsong) {
        this.#core = core;
        this.#showOptions();
        button('video-start').onclick = () => void this.#export();
        button('video-start').disabled = !canExportVideo();
        button('video-cancel').onclick = () => this.#exporting.abort();
        this.#dialog.onclose = () => {
            this.#exporting.abort();
            this.#subject?.film.close();
            this.#subject = null;
        };
    }

    async open(ride: Ride, picture: Picture, playheadSeconds: number): Promise<void> {
        const film = await openFilm(this.#core, ride, picture);
        this.#subject?.film.close();
        this.#subject = {ride, film, picture, playheadSeconds};
        const tall = ride.outline.settings?.layout === 'tall';
        this.#options.value = {...this.#options.value, ...(tall ? {vertical: true} : {})};
        this.#say(canExportVideo() ? '' : 'This browser cannot encode video here. Save the track, and use sledsong render.');
        this.#dialog.showModal();
    }

    #showOptions(): void {
        const options = this.#options;
        const change = (changes: Partial<Options>): void => void (options.value = {...options.value, ...changes});
        const shape = segments('Shape', [[false, 'Wide'], [true, 'Vertical']], vertical => change({vertical}));
        const size = segments('Size', [[720, '720p'], [1080, '1080p']], shortSidePx => change({shortSidePx}));
        const lengths = [[null, 'Whole ride'], [30, 'Next 30 s'], [5, 'Next 5 s']] as const;
        const length = segments<number | null>('Length', lengths, clipSeconds => change({clipSeconds}));
        const strip = toggle('Strip of notes', on => change({strip: on}));
        const credit = toggle('Credit line', on => change({credit: on}));
        box('video-options').append(shape.element, size.element, length.element, strip.element, credit.element);
        options.watch(value => {
            shape.show(value.vertical);
            size.show(value.shortSidePx);
            length.show(value.clipSeconds);
            strip.show(value.strip);
            credit.show(value.credit);
            strip.element.hidden = credit.element.hidden = this.#subject?.picture.view !== 'side';
            this.#preview();
        });
    }

    #preview(): void {
        if (!this.#subject) return;
        const {film, playheadSeconds} = this.#subject;
        const canvas = byId('video-preview', HTMLCanvasElement);
        Object.assign(canvas, sizeOf(this.#options.value.vertical, previewShortSidePx));
        film.restyle(canvas.width, canvas.height, {...lookOf(this.#subject, this.#options.value), fade: false});
        film.draw(contextOf(canvas), playheadSeconds);
    }

    async #export(): Promise<void> {
        if (!this.#subject) return;
        const {ride, film, picture} = this.#subject;
        const options = this.#options.value;
        const size = sizeOf(options.vertical, options.shortSidePx);
        const look = lookOf(this.#subject, options);
        const fileName = `${isClassic(picture.view) ? picture.view : stemOf(ride.source)}.mp4`;
        const {signal} = (this.#exporting = new AbortController());
        film.restyle(size.width, size.height, look);
        this.#setBusy(true);
        this.#say('');
        try {
            const video = await exportVideo({
                ...size,
                ...look.excerpt,
                fps: framesPerSecond,
                song: film.music,
                fades: picture.view === 'side',
                drawFrame: (context, seconds) => film.draw(context, seconds),
                onProgress: share => (this.#bar.value = share),
                signal,
            });
            download(video, fileName);
            this.#say(`Exported ${fileName}, ${(video.size / 1e6).toFixed(1)} MB.`);
        } catch (error) {
            if (!signal.aborted) this.#say(`The export failed: ${messageOf(error)}`);
        } finally {
            this.#setBusy(false);
        }
    }

    #setBusy(busy: boolean): void {
        this.#bar.removeAttribute('value');
        this.#bar.hidden = button('video-cancel').hidden = !busy;
        button('video-start').hidden = byId('video-options', HTMLFieldSetElement).disabled = busy;
        button(busy ? 'video-cancel' : 'video-start').focus();
    }

    #say(message: string): void {
        box('video-message').textContent = message;
    }
}
