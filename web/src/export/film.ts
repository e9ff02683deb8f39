import type {Look, Sledsong, Span} from '../core';
import type {Picture} from '../model/picture';
import {musicOf, type Ride} from '../model/ride';
import {durationOf, musicIn, openWorld, showsSled} from '../model/view';
import {paint} from '../player/paint';
import type {PlacedSong} from '../sound';
import {loadPainter, type Painter} from '../three';

/** One view of a ride, drawn at any size. It holds the module's memory until it is closed. */
export interface Film {
    /** What a video of the whole ride shows. */
    span: Span;
    music: PlacedSong | undefined;
    restyle(widthPx: number, heightPx: number, look: Look): void;
    draw(context: CanvasRenderingContext2D, seconds: number): void;
    close(): void;
}

/** Browsers allow a page only a few WebGL contexts, so every film has the same one. */
let sharedPainter: Painter | null = null;

function sideFilm(core: Sledsong, ride: Ride): Film {
    const scene = core.openScene(ride.track);
    return {
        span: scene.usualSpan,
        music: musicOf(ride),
        restyle: (widthPx, heightPx, look) => scene.restyle(widthPx, heightPx, look),
        draw: (context, seconds) => paint(context, scene.drawMoment(seconds)),
        close: () => scene.close(),
    };
}

function usualSpanOf(core: Sledsong, ride: Ride): Span {
    const scene = core.openScene(ride.track);
    scene.close();
    return scene.usualSpan;
}

async function worldFilm(core: Sledsong, ride: Ride, picture: Picture): Promise<Film> {
    const painter = (sharedPainter ??= await loadPainter(document.createElement('canvas')));
    const world = openWorld(core, ride, picture);
    return {
        span: showsSled(picture.view) ? usualSpanOf(core, ride) : {fromSeconds: 0, toSeconds: durationOf(picture.view, world)},
        music: musicIn(picture.view, ride, world),
        restyle: (width, height) => void Object.assign(painter.canvas, {width, height}),
        draw(context, seconds) {
            painter.paint(world, world.viewAt(seconds, painter.canvas.width / painter.canvas.height));
            context.drawImage(painter.canvas, 0, 0);
        },
        close() {
            painter.forget();
            world.close();
        },
    };
}

export async function openFilm(core: Sledsong, ride: Ride, picture: Picture): Promise<Film> {
    return picture.view === 'side' ? sideFilm(core, ride) : worldFilm(core, ride, picture);
}
