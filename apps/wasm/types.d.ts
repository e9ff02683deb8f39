// What sledsong.js takes and gives. docs/commands.md describes the reports.

export type FileBytes = Uint8Array | ArrayBuffer;
export type ErrorKind = 'badInput' | 'cancelled' | 'failed';

/** By the saved track's keys, and perhaps with a `preset`. */
export type GivenSettings = Readonly<Record<string, string | number | boolean | null>>;

/** Every setting by its key, as a user would type it. One that is left open is empty. */
export type SettingValues = Readonly<Record<string, string>>;

export interface Setting {
    flag: string;
    key: string;
    label: string;
    kind: 'number' | 'wholeNumber' | 'time' | 'choice' | 'subset' | 'toggle' | 'text';
    least: number;
    most: number;
    /** Unless it is empty, the number may also be 0, which this word names. */
    zeroWord: string;
    choices: string[];
    prominent: boolean;
    help: string;
}

export interface Preset {
    name: string;
    label: string;
    values: SettingValues;
}

export interface SettingsTable {
    settings: Setting[];
    /** The kinds of set piece that fill a passage of the music. The others are short, and lie over these. */
    figures: string[];
    /** All that a direction may say. */
    directionWords: {name: string; meaning: string; takesValue: boolean}[];
    /** The first is the defaults. */
    presets: [Preset, ...Preset[]];
}

export interface Part {
    part: number;
    name: string;
    track: number;
    port: number;
    channel: number;
    program: number;
    drums: boolean;
    notes: number;
}

export interface SongInfo {
    title: string;
    artist: string;
    notes: number;
    drumNotes: number;
    firstOnset: number | null;
    lastOnset: number | null;
    parts: Part[];
    warnings: string[];
}

export interface Note {
    onsetSeconds: number;
    durationSeconds: number;
    /** An index into the song's parts. */
    part: number;
    pitch: number;
    velocity: number;
    drum: boolean;
}

export interface Cue {
    kind: string;
    rider: number;
    frame: number;
    /** Only a set piece has one. */
    endFrame?: number;
    line?: number;
    pitch?: number;
    move?: string;
}

/** It lasts until the next. Sections that are the same music share a label. */
export interface Section {
    frame: number;
    label: string;
}

export interface PlanSummary {
    label: string;
    duration: number;
    lines: number;
    musicStart: number;
    landings: number;
    bumps: number;
    takeoffs: number;
    setPieces: number;
    setPiecesByKind: Record<string, number>;
    framesSimulated: number;
    /** `time` is in seconds of the song. */
    missed: (Cue & {time: number})[];
    unmetDirections: (Direction & {cause: string; help: string})[];
    /** In an ensemble, what each rider plays. */
    voices: string[];
    warnings: string[];
}

export interface CheckReport {
    ok: boolean;
    label: string;
    duration: number;
    lastFrame: number;
    physics: string;
    lines: number;
    riders: {crashFrame: number | null}[];
    cues: (Cue & {met: boolean})[];
    missed: Cue[];
    sections: Section[];
    portabilityFaults: string[];
    warnings: string[];
}

/** As include/sledsong/draft.hpp has it. */
export interface DraftCue {
    /** In seconds of the song. */
    time: number;
    kind: 'landing' | 'takeoff';
    rider: number;
    strength?: number;
    move?: string;
}

/** As include/sledsong/directions.hpp has it. */
export interface Direction {
    /** In seconds of the song, as is `to`. */
    from: number;
    to?: number;
    word: string;
    value?: string;
    line?: number;
}

export interface Edits {
    directions?: Direction[];
    /** The text of an LRC, SRT or WebVTT file, in place of the song's own words. */
    lyrics?: string;
    /** In place of the song's own. */
    title?: string;
    /** In place of the planner's own choice. */
    cues?: DraftCue[];
    /** The new ride is the same as this track's up to the frame. */
    retake?: {track: Uint8Array; frame: number};
}

/** As src/pipeline/music_fit.hpp has it. */
export interface Fit {
    matches: boolean;
    ambiguous: boolean;
    text: string;
}

export interface PlanningProgress {
    isOver: boolean;
    /** From 0 to 1. */
    share: number;
    /** The ride's time up to which it will stay as it is. */
    fixedSeconds: number;
}

export interface Outline {
    /** Only if its cues were edited. */
    edits?: DraftCue[];
    /** For each rider, in px a frame at each frame. */
    speeds: Float64Array[];
    /** These six only if Sledsong planned the track. */
    hasDrawnScenery?: boolean;
    climaxFrame?: number | null;
    tune?: {frame: number; pitch: number}[];
    directions?: Direction[];
    musicStart?: number;
    settings?: SettingValues;
}

/** The name of one that is built in, or the text of a theme's file. */
export type Theme = string;

export interface ThemeInfo {
    name: string;
    about: string;
    /** Light lines on a dark ground. */
    dark: boolean;
}

/** As src/scene/look.hpp has it. */
export interface Look {
    theme: Theme;
    trail: boolean;
    strip: boolean;
    title: boolean;
    fade: boolean;
    zoom: number;
    autoZoom: boolean;
    excerpt?: Span;
    reducedMotion?: boolean;
    /** The line under the title, which is shown unless this is false. */
    credit?: boolean;
    /** These two as the command line's --title-place and --words spell them. */
    titlePlace?: string;
    words?: string;
    keepsTitle?: boolean;
    /** By a theme's names, such as `scarf`. */
    colours?: Readonly<Record<string, string>>;
    /** The host has a picture for the paint of that name. */
    hasFace?: boolean;
    hasBackdrop?: boolean;
}

/** In ride time. */
export interface Span {
    fromSeconds: number;
    toSeconds: number;
}

export interface Label {
    text: string;
    x: number;
    baselineY: number;
    sizePx: number;
    mostWidthPx: number;
    align: 'left' | 'center' | 'right';
    bold: boolean;
    serif: boolean;
    /** A family to try first. */
    font: string;
    /** Clockwise in radians, about x and the baseline. */
    angle: number;
    /** 0xRRGGBBAA, round the letters. */
    casing: number;
    /** The start of the text, which has the colour `lit`. */
    litText: string;
    lit: number;
}

/** As src/scene/draw_list.hpp has it. The views are of the module's memory, and last until the next call into it. */
export interface DrawList {
    /** 0xRRGGBBAA */
    background: number;
    /** 16 bytes each: the paint at 0, RGBA at 1, a float32 width at 8, a uint32 count of verbs at 12. */
    shapes: DataView;
    verbs: Uint8Array;
    coordinates: Float32Array;
    /** 20 bytes each: the float32 x and y of its start and of its end, and then RGBA. */
    axes: DataView;
    labels: Label[];
}

export type ClassicKind = 'loop' | 'torus' | 'mobius';
export type Vector = [number, number, number];

export type Viewpoint = 'side' | 'first-person' | 'chase' | 'trackside' | 'director';

/** These four are as src/coaster has them. A mesh's and a view's arrays last until the next call into the module. */
export interface Mesh {
    origin: Vector;
    /** As the shaders take them: see `vertexLayout`. */
    vertices: Uint8Array;
    indices: Uint32Array;
    /** These two are for a painter with no shaders, and are made when first read. The colours are RGBA, and already lit. */
    positions: Float32Array;
    colours: Uint8Array;
}

export interface Camera {
    position: Vector;
    forward: Vector;
    up: Vector;
    fieldOfView: number;
    nearest: number;
    furthest: number;
    /** For a painter with no shaders: from this depth to the furthest, colours fade into `skyColour`. */
    fogFrom: number;
}

export interface Glance {
    across: number;
    down: number;
}

export interface View {
    camera: Camera;
    chunks: number[];
    casters: number[];
    hasShadows: boolean;
    outlined: number[];
    /** The lines that go before solid.glsl, and the numbers of the shaders' block. */
    defines: string;
    uniforms: Float32Array;
    solid: Mesh;
    sky: Mesh;
    glow: Mesh;
}

export interface Detail {
    /** Of the picture, for the width of its lines. */
    heightPx?: number;
    /** No shadows, and fewer trees. */
    draft?: boolean;
}

/** The module's C interface, in which a truth value is 0 or 1. */
export interface Exports extends Record<Command, (...numbers: number[]) => number> {
    memory: WebAssembly.Memory;
    _initialize(): void;
    resize_buffer(buffer: number, size: number): void;
    buffer_data(buffer: number): number;
    buffer_size(buffer: number): number;
    draw_moment(scene: number, seconds: number, dragX: number, dragY: number): number;
    draw_captions(world: number, seconds: number): number;
    close_planning(planning: number): void;
    close_scene(scene: number): void;
    close_world(world: number): void;
}

export type Command =
    | 'identify'
    | 'hear'
    | 'offset'
    | 'follow'
    | 'fit'
    | 'recognise'
    | 'is_cue_sheet'
    | 'check_lyrics'
    | 'read_cues'
    | 'write_cues'
    | 'read_directions'
    | 'info'
    | 'notes'
    | 'messages'
    | 'followed_parts'
    | 'draft'
    | 'plan'
    | 'open_planning'
    | 'plan_on'
    | 'redirect'
    | 'preview'
    | 'finish_planning'
    | 'settings_table'
    | 'read_settings'
    | 'check'
    | 'convert'
    | 'bundle_name'
    | 'outline'
    | 'open_scene'
    | 'restyle'
    | 'themes'
    | 'open_classic_world'
    | 'open_song_world'
    | 'open_rider_world'
    | 'world_chunk'
    | 'world_far_stars'
    | 'world_viewpoint'
    | 'restyle_captions'
    | 'world_view'
    | 'world_overview'
    | 'pitch_colours';
