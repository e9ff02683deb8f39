import type {Glance, Look, Span} from '../core';
import {isClassic, lookOf, type Picture, themeOf, type ViewName} from '../model/picture';
import {musicOf, type Ride} from '../model/ride';
import type {PlacedSong} from '../sound';
import {Helper} from '../workers';
import type {FilmCalls, Reel, WorldFrame} from './film-worker';
import {paint} from './paint';

export interface Size {
    width: number;
    height: number;
}

const bitmaps = new WeakMap<File, Promise<ImageBitmap>>();

function bitmapOf(file?: File): Promise<ImageBitmap> | undefined {
    if (file && !bitmaps.has(file)) bitmaps.set(file, createImageBitmap(file));
    return file && bitmaps.get(file);
}

/** All that a film is made from. While these stay the same, it need not be made again. */
export function makingsOf(ride: Ride, picture: Picture): unknown[] {
    const {view, p, q} = picture;
    if (isClassic(view)) return [view, p, q];
    return [view, ride.track, view === 'side' || view === 'coaster' ? '' : themeOf(picture)];
}

/** One view of a ride, built and held by a worker of its own, which lasts until the signal ends it. */
export class Film {
    readonly view: ViewName;
    readonly durationSeconds: number;
    readonly span: Span;
    readonly #reel: Reel;
    readonly #helper: Helper<FilmCalls>;
    #style = '';

    private constructor(helper: Helper<FilmCalls>, view: ViewName, reel: Reel) {
        this.#helper = helper;
        this.#reel = reel;
        this.view = view;
        this.durationSeconds = reel.durationSeconds;
        this.span = reel.span;
    }

    static async open(module: WebAssembly.Module, ride: Ride, picture: Picture, signal: AbortSignal): Promise<Film> {
        const {view, p, q} = picture;
        const {settings = {}, directions = []} = ride.outline;
        const song = ride.song && view === 'coaster' ? {bytes: ride.song.bytes, settings, directions} : undefined;
        const subject = {view, p, q, theme: themeOf(picture), track: ride.track, song};
        const helper = new Helper<FilmCalls>(new Worker(new URL('./film-worker.ts', import.meta.url), {type: 'module'}), signal);
        return new Film(helper, view, await helper.ask(calls => calls.open(module, subject)));
    }

    /** The song, as it lies in this view's time. The classic tracks are silent. */
    musicOf(ride: Ride): PlacedSong | undefined {
        const music = isClassic(this.view) ? undefined : musicOf(ride);
        return music && {...music, musicStartSeconds: this.#reel.musicStartSeconds ?? music.musicStartSeconds};
    }

    /** The canvas is given the size only with the picture, since that clears it. */
    async drawSide(context: CanvasRenderingContext2D, size: Size, picture: Picture, changes: Partial<Look>, seconds: number, dragPx?: {x: number; y: number}): Promise<void> {
        const look = {...lookOf(picture), ...changes};
        const style = JSON.stringify([size, look]);
        if (style !== this.#style) await this.#helper.ask(calls => calls.restyle(size.width, size.height, look));
        this.#style = style;
        const [face, backdrop] = [await bitmapOf(picture.face), await bitmapOf(picture.backdrop)];
        const list = await this.#helper.ask(calls => calls.side(seconds, dragPx));
        resize(context.canvas, size);
        paint(context, list, {face, backdrop});
    }

    /** With no time, the overview. Every frame must be given to the one painter. */
    worldAt(seconds: number | null, {width, height}: Size, glance?: Glance): Promise<WorldFrame> {
        return this.#helper.ask(calls => calls.world(seconds, width / height, glance));
    }
}

export function resize(canvas: HTMLCanvasElement, size: Size): void {
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
}
