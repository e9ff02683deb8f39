// Holds one scene or 3D world, and answers with copies of what is to be drawn.

import {expose, transfer} from 'comlink';
import {type Camera, type Direction, type DrawList, type Glance, type Look, type Mesh, type Scene, type SettingValues} from '../core';
import {Sledsong, type Span, type Vector, type World} from '../core';
import {isClassic, type ViewName} from '../model/picture';

export interface Subject {
    view: ViewName;
    p: number;
    q: number;
    theme: string;
    track: Uint8Array;
    song?: {bytes: Uint8Array; settings: SettingValues; directions: Direction[]};
}

export interface Reel {
    durationSeconds: number;
    /** What a video of the whole ride shows. */
    span: Span;
    /** Only a song's coaster has its own. */
    musicStartSeconds?: number;
}

/** What lasts is sent once: the sky with the first frame, and a chunk with the first that shows it. */
export interface WorldFrame {
    camera: Camera;
    chunks: number[];
    solid: Mesh;
    glow: Mesh;
    newChunks: Map<number, Mesh>;
    sky?: {colour: Vector; stars: Mesh};
}

let scene: Scene;
let world: World;
let sent: Set<number> | undefined;

const copyOf = ({origin, positions, colours, indices}: Mesh): Mesh => ({origin, positions: positions.slice(), colours: colours.slice(), indices: indices.slice()});
const bytesOf = ({buffer, byteOffset, byteLength}: DataView): DataView => new DataView(buffer.slice(byteOffset, byteOffset + byteLength));

function openCoaster(core: Sledsong, {view, p, q, song}: Subject): World {
    if (isClassic(view)) return core.openClassicWorld(view, p, q);
    if (!song) throw new Error('a coaster is made from a song, and this track came without one');
    return core.openSongWorld(song.bytes, song.settings, song.directions);
}

const calls = {
    async open(module: WebAssembly.Module, subject: Subject): Promise<Reel> {
        const core = await Sledsong.load(module);
        const {view, track, theme} = subject;
        if (view === 'side' || view === 'chase' || view === 'first-person') {
            scene = core.openScene(track);
            if (view !== 'side') world = core.openRiderWorld(track, view, theme);
            return {durationSeconds: scene.durationSeconds, span: scene.usualSpan};
        }
        world = openCoaster(core, subject);
        // The Möbius band takes two laps to bring him back as he began.
        const durationSeconds = world.durationSeconds * (view === 'mobius' ? 2 : 1);
        return {durationSeconds, span: {fromSeconds: 0, toSeconds: durationSeconds}, musicStartSeconds: world.musicStartSeconds};
    },

    restyle: (widthPx: number, heightPx: number, look: Look): void => scene.restyle(widthPx, heightPx, look),

    side(seconds: number, dragPx?: {x: number; y: number}): DrawList {
        const {shapes, verbs, coordinates, axes, ...rest} = scene.drawMoment(seconds, dragPx);
        const arrays = {shapes: bytesOf(shapes), verbs: verbs.slice(), coordinates: coordinates.slice(), axes: bytesOf(axes)};
        return transfer({...rest, ...arrays}, Object.values(arrays).map(({buffer}) => buffer));
    },

    /** With no time, the overview. */
    world(seconds: number | null, aspect: number, glance?: Glance): WorldFrame {
        const view = seconds === null ? world.overview(aspect, glance) : world.viewAt(seconds, aspect, glance);
        const frame: WorldFrame = {...view, solid: copyOf(view.solid), glow: copyOf(view.glow), newChunks: new Map()};
        if (!sent) frame.sky = {colour: world.skyColour, stars: copyOf(world.farStars())};
        sent ??= new Set();
        for (const index of view.chunks) {
            if (!sent.has(index)) frame.newChunks.set(index, copyOf(world.chunk(index)));
            sent.add(index);
        }
        return frame;
    },
};

export type FilmCalls = typeof calls;
expose(calls);
