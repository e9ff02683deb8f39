// Holds one ride's scene, its 3D world or both, and answers with copies of what is to be drawn.

import {expose, transfer} from 'comlink';
import {type Direction, type DraftCue, type DrawList, type Glance, type Look, type Mesh, type Scene, type SettingValues} from '../core';
import {Sledsong, type Span, type Viewpoint, type World} from '../core';
import {isClassic, showsSled, type ViewName} from '../model/picture';
import type {Shape, WorldFrame} from '../world/frame';

export interface Subject {
    view: ViewName;
    /** A coaster's. */
    camera: Viewpoint;
    p: number;
    q: number;
    /** None if it is only ever seen from the side. */
    look?: Look;
    track: Uint8Array;
    song?: {bytes: Uint8Array; settings: SettingValues; directions: Direction[]; cues?: DraftCue[]; lyrics?: string; name: string; title?: string};
}

export interface Reel {
    durationSeconds: number;
    /** What a video of the whole ride shows. */
    span: Span;
    /** Only a song's coaster has its own. */
    musicStartSeconds?: number;
}

/** The list lies over the world, if there is one. */
export interface Frame {
    list: DrawList;
    world?: WorldFrame;
}

export interface Framing {
    aspect: number;
    heightPx: number;
    draft?: boolean;
    glance?: Glance;
    isOverview?: boolean;
}

const rememberedFrames = 600;

let scene: Scene | undefined;
let world: World | undefined;
let frames = 0;
/** By chunk, the frame that last showed it. */
const shownIn = new Map<number, number>();

const copyOf = ({origin, vertices, indices}: Mesh): Shape => ({origin, vertices: vertices.slice(), indices: indices.slice()});
const bytesOf = ({buffer, byteOffset, byteLength}: DataView): DataView => new DataView(buffer.slice(byteOffset, byteOffset + byteLength));

function copyOfList({shapes, verbs, coordinates, axes, ...rest}: DrawList): DrawList {
    return {...rest, shapes: bytesOf(shapes), verbs: verbs.slice(), coordinates: coordinates.slice(), axes: bytesOf(axes)};
}

function buffersOf({list, world: deep}: Frame): ArrayBufferLike[] {
    const shapes = deep ? [deep.solid, deep.sky, deep.glow, ...deep.newChunks.values()] : [];
    return [list.shapes, list.verbs, list.coordinates, list.axes, ...shapes.flatMap(({vertices, indices}) => [vertices, indices])].map(({buffer}) => buffer);
}

function openCoaster(core: Sledsong, {view, camera, p, q, look, song}: Subject): World {
    if (isClassic(view)) return core.openClassicWorld(view, p, q);
    if (!song) throw new Error('a coaster is made from a song, and this track came without one');
    const {bytes, settings, directions, ...options} = song;
    return core.openSongWorld(bytes, settings, directions, {...options, view: camera, look});
}

function frameOf(from: World, seconds: number, {aspect, glance, isOverview, ...detail}: Framing): WorldFrame {
    const view = isOverview ? from.overview(aspect, glance, detail) : from.viewAt(seconds, aspect, glance, detail);
    const copies = {uniforms: view.uniforms.slice(), solid: copyOf(view.solid), sky: copyOf(view.sky), glow: copyOf(view.glow)};
    const newChunks = new Map<number, Shape>();
    for (const index of [...view.chunks, ...view.casters]) {
        if (!shownIn.has(index)) newChunks.set(index, copyOf(from.chunk(index)));
        shownIn.set(index, frames);
    }
    const goneChunks = [...shownIn].filter(([, last]) => last < frames - rememberedFrames).map(([index]) => index);
    for (const index of goneChunks) shownIn.delete(index);
    return {...view, ...copies, isFirst: frames++ === 0, newChunks, goneChunks};
}

const calls = {
    async open(module: WebAssembly.Module, subject: Subject): Promise<Reel> {
        const core = await Sledsong.load(module);
        const {view, track, look} = subject;
        if (showsSled(view)) {
            scene = core.openScene(track);
            world = look && core.openRiderWorld(track, view, look.theme, look);
            return {durationSeconds: scene.durationSeconds, span: scene.usualSpan};
        }
        world = openCoaster(core, subject);
        // The Möbius band takes two laps to bring him back as he began.
        const durationSeconds = world.durationSeconds * (view === 'mobius' ? 2 : 1);
        return {durationSeconds, span: {fromSeconds: 0, toSeconds: durationSeconds}, musicStartSeconds: world.musicStartSeconds};
    },

    restyle(widthPx: number, heightPx: number, look: Look): void {
        scene?.restyle(widthPx, heightPx, look);
        world?.restyleCaptions(widthPx, heightPx, {excerpt: scene?.usualSpan, ...look});
    },

    frame(seconds: number, framing: Framing, dragPx?: {x: number; y: number}): Frame {
        let frame: Frame;
        if (world && !(scene && world.viewpointAt(seconds) === 'side')) {
            frame = {world: frameOf(world, seconds, framing), list: copyOfList(world.drawCaptions(framing.isOverview ? -1 : seconds))};
        } else if (scene) {
            frame = {list: copyOfList(scene.drawMoment(seconds, dragPx))};
        } else {
            throw new Error('no film is open');
        }
        return transfer(frame, buffersOf(frame) as ArrayBuffer[]);
    },
};

export type FilmCalls = typeof calls;
expose(calls);
