import {framesPerSecond, type Span} from '../core';
import {canExportVideo, exportVideo} from '../export';
import {Film, hasDepth, type Size} from '../film/film';
import {messageOf} from '../model/faults';
import {isClassic} from '../model/picture';
import {type Project, sourceOf, stemOf} from '../model/project';
import type {Ride} from '../model/ride';
import {loadPainter, type Painter} from '../world';
import {contextOf} from '../ui/canvas';
import {segments} from '../ui/controls';
import {box, button, byId, download} from '../ui/dom';
import {Watched} from '../watched';
import {isCancellation} from '../workers';

interface Options {
    shortSidePx: number;
    /** From the playhead, or else the whole ride. */
    clipSeconds: number | null;
}

/** What is to be filmed. The film is the dialog's own, since it is styled to the video's size. */
interface Subject {
    ride: Ride;
    project: Project;
    film: Film;
    playheadSeconds: number;
}

const previewShortSidePx = 405;

function sizeOf({settings}: Project, shortSidePx: number): Size {
    const longSidePx = (shortSidePx * 16) / 9;
    return settings.layout === 'tall' ? {width: shortSidePx, height: longSidePx} : {width: longSidePx, height: shortSidePx};
}

function excerptOf({film: {span}, playheadSeconds}: Subject, {clipSeconds}: Options): Span {
    const length = Math.min(clipSeconds ?? Infinity, span.toSeconds - span.fromSeconds);
    const startSeconds = Math.max(span.fromSeconds, Math.min(playheadSeconds, span.toSeconds - length));
    // A video that started between frames would show every landing late.
    const fromSeconds = Math.round(startSeconds * framesPerSecond) / framesPerSecond;
    return {fromSeconds, toSeconds: fromSeconds + length};
}

function fileNameOf(project: Project): string {
    const {view} = project.picture;
    const words = isClassic(view) ? [view] : [stemOf(sourceOf(project)), ...(view === 'side' ? [] : [view])];
    return `${[...words, project.settings.layout].join('-')}.mp4`;
}

export class VideoDialog {
    readonly #dialog = byId('video', HTMLDialogElement);
    readonly #bar = byId('video-share', HTMLProgressElement);
    readonly #options = new Watched<Options>({shortSidePx: 1080, clipSeconds: null});
    readonly #module: WebAssembly.Module;
    /** Browsers allow a page only a few WebGL contexts, so every film has the same one. */
    #painter: Painter | null = null;
    #subject: Subject | null = null;
    #filming = new AbortController();
    #exporting = new AbortController();

    constructor(module: WebAssembly.Module) {
        this.#module = module;
        const options = this.#options;
        const size = segments('Size', [[720, '720p'], [1080, '1080p']], shortSidePx => (options.value = {...options.value, shortSidePx}));
        const lengths = [[null, 'Whole ride'], [30, 'Next 30 s'], [5, 'Next 5 s']] as const;
        const length = segments<number | null>('Length', lengths, clipSeconds => (options.value = {...options.value, clipSeconds}));
        box('video-options').append(size.element, length.element);
        options.watch(value => {
            size.show(value.shortSidePx);
            length.show(value.clipSeconds);
        });
        button('video-start').onclick = () => void this.#export();
        // The second half of a double click on Export must not land here.
        button('video-cancel').onclick = ({detail}) => detail > 1 || this.#exporting.abort();
        this.#dialog.onclose = () => {
            this.#exporting.abort();
            this.#filming.abort();
            this.#painter?.forget();
            this.#subject = null;
        };
    }

    async open(ride: Ride, project: Project, playheadSeconds: number): Promise<void> {
        this.#filming.abort();
        const {signal} = (this.#filming = new AbortController());
        const isDeep = hasDepth(ride, project.picture);
        const film = await Film.open(this.#module, ride, project.picture, isDeep ? {} : null, signal);
        if (isDeep && (!this.#painter || this.#painter.isLost)) this.#painter = await loadPainter(document.createElement('canvas'));
        const subject = (this.#subject = {ride, project, film, playheadSeconds});
        const preview = contextOf(byId('video-preview', HTMLCanvasElement));
        await this.#draw(subject, preview, sizeOf(project, previewShortSidePx), film.span, false, playheadSeconds);
        const isSilent = !film.musicOf(ride) && !isClassic(film.view);
        box('video-silent').hidden = !isSilent;
        button('video-start').disabled = !canExportVideo();
        this.#say(canExportVideo() ? '' : 'This browser cannot encode video here. Save the track, and use sledsong render.');
        this.#dialog.showModal();
    }

    async #draw({film, project}: Subject, context: CanvasRenderingContext2D, size: Size, excerpt: Span, fade: boolean, seconds: number): Promise<void> {
        const painter = film.isDeep ? this.#painter : null;
        const take = {size, picture: project.picture, changes: {excerpt, fade}};
        await film.draw(context, seconds, take, painter, () => painter && context.drawImage(painter.canvas, 0, 0));
        if (painter?.isLost) throw new Error('the browser took away its 3D graphics; close this, and try again, perhaps at 720p');
    }

    async #export(): Promise<void> {
        const subject = this.#subject;
        if (!subject) return;
        const {ride, project, film} = subject;
        const size = sizeOf(project, this.#options.value.shortSidePx);
        const excerpt = excerptOf(subject, this.#options.value);
        const {signal} = (this.#exporting = new AbortController());
        this.#setBusy(true);
        this.#say('');
        try {
            const video = await exportVideo({
                ...size,
                ...excerpt,
                fps: framesPerSecond,
                song: film.musicOf(ride),
                fades: true,
                drawFrame: (context, seconds) => this.#draw(subject, context, size, excerpt, true, seconds),
                onProgress: share => (this.#bar.value = share),
                signal,
            });
            download(video, fileNameOf(project));
            this.#say(`Exported ${fileNameOf(project)}, ${(video.size / 1e6).toFixed(1)} MB.`);
        } catch (error) {
            if (!isCancellation(error)) this.#say(`The export failed: ${messageOf(error)}`);
        } finally {
            this.#setBusy(false);
        }
    }

    #setBusy(busy: boolean): void {
        this.#bar.removeAttribute('value');
        this.#bar.hidden = button('video-cancel').hidden = !busy;
        button('video-start').hidden = byId('video-options', HTMLFieldSetElement).disabled = busy;
        (busy ? this.#bar : button('video-start')).focus();
    }

    #say(message: string): void {
        box('video-message').textContent = message;
    }
}
