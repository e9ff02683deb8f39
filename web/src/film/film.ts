import type {Look, Span} from '../core';
import {garments, isClassic, lookOf, type Picture, themeOf, type ViewName} from '../model/picture';
import {sourceOf, stemOf} from '../model/project';
import {musicOf, type Footage} from '../model/ride';
import type {PlacedSong} from '../sound';
import {Helper} from '../workers';
import type {Painter} from '../world';
import type {FilmCalls, Framing, Reel} from './film-worker';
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

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Whether any of it is in 3D. */
export function hasDepth({outline}: Footage, {view}: Picture): boolean {
    return view !== 'side' || (outline.directions ?? []).some(({word, value}) => word === 'view' && value !== 'side');
}

/** All that a film is made from. While these stay the same, it need not be made again. */
export function makingsOf(ride: Footage, picture: Picture): unknown[] {
    const {view, camera, p, q, trail} = picture;
    if (isClassic(view)) return [view, p, q];
    const world = [camera, themeOf(picture), trail, ...garments.map(name => picture[name])];
    return [view, ride.track, ...(hasDepth(ride, picture) ? world : [])];
}

/** How one frame is to be drawn. */
export interface Take extends Omit<Framing, 'aspect' | 'heightPx'> {
    size: Size;
    picture: Picture;
    changes: Partial<Look>;
    dragPx?: {x: number; y: number};
    /** Of the sides of the 3D picture. */
    scale?: number;
}

/** One view of a ride, built and held by a worker of its own, which lasts until the signal ends it. */
export class Film {
    readonly view: ViewName;
    readonly isDeep: boolean;
    readonly durationSeconds: number;
    readonly span: Span;
    readonly #reel: Reel;
    readonly #helper: Helper<FilmCalls>;
    #style = '';

    private constructor(helper: Helper<FilmCalls>, view: ViewName, isDeep: boolean, reel: Reel) {
        this.#helper = helper;
        this.#reel = reel;
        this.view = view;
        this.isDeep = isDeep;
        this.durationSeconds = reel.durationSeconds;
        this.span = reel.span;
    }

    /** With no `world` it keeps to the side view, whatever its directions ask. */
    static async open(module: WebAssembly.Module, ride: Footage, picture: Picture, world: Partial<Look> | null, signal: AbortSignal): Promise<Film> {
        const {view, camera, p, q} = picture;
        const {settings = {}, directions = [], edits: cues} = ride.outline;
        const {lyrics, title} = ride.project;
        const name = stemOf(sourceOf(ride.project));
        const song = ride.song && view === 'coaster' ? {bytes: ride.song.bytes, settings, directions, cues, lyrics: lyrics?.text, name, title} : undefined;
        const subject = {view, camera, p, q, look: world ? {...lookOf(picture), ...world} : undefined, track: ride.track, song};
        const helper = new Helper<FilmCalls>(new Worker(new URL('./film-worker.ts', import.meta.url), {type: 'module'}), signal);
        return new Film(helper, view, world !== null, await helper.ask(calls => calls.open(module, subject)));
    }

    /** The song, as it lies in this view's time. The classic tracks are silent. */
    musicOf(ride: Footage): PlacedSong | undefined {
        const music = isClassic(this.view) ? undefined : musicOf(ride);
        return music && {...music, musicStartSeconds: this.#reel.musicStartSeconds ?? music.musicStartSeconds};
    }

    /**
     * What is flat goes on the context, over whatever `under` puts there once the painter has painted what is not. A
     * film's frames must all be given to one painter. A canvas is given its size only with its picture, since that clears it.
     */
    async draw(context: CanvasRenderingContext2D, seconds: number, take: Take, painter?: Painter | null, under?: () => void): Promise<void> {
        const {size, picture, changes, dragPx, scale = 1, ...framing} = take;
        const look = {...lookOf(picture), ...changes};
        const style = JSON.stringify([size, look]);
        if (style !== this.#style) await this.#helper.ask(calls => calls.restyle(size.width, size.height, look));
        this.#style = style;
        const [face, backdrop] = [await bitmapOf(picture.face), await bitmapOf(picture.backdrop)];
        const deepSize = {width: Math.ceil(size.width * scale), height: Math.ceil(size.height * scale)};
        const shape = {aspect: size.width / size.height, heightPx: deepSize.height};
        const {list, world} = await this.#helper.ask(calls => calls.frame(seconds, {...framing, ...shape}, dragPx));
        resize(context.canvas, size);
        if (world && painter) {
            resize(painter.canvas, deepSize);
            painter.paint(world);
            under?.();
        }
        paint(context, list, {face, backdrop});
    }
}

function resize(canvas: HTMLCanvasElement, size: Size): void {
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
}
