import type {Sledsong} from '../core';
import {isClassic} from './picture';
import {type Brief, isFinished, lacksFile, type Project, settingsOfOneSong, type Source, stemOf} from './project';
import type {Song} from './ride';
import {isTheme, readText} from './texts';
import {bytesOf, tellingBytes, type Workshop} from './workshop';

/** Made once its files are read, so that it builds on whatever was changed meanwhile. */
export type Change = (project: Project) => Project;

const kinds = ['song', 'recording', 'track', 'text', 'image'] as const;

/** Of a song that is too long to plan. */
const excerptMinutes = 10;

/** Works out what some files, opened together, make of a project. */
export class Opening {
    /** To be told once it is done. */
    readonly notices: string[] = [];
    /** The name of the one that it has come to. */
    name = '';
    readonly #core: Sledsong;
    readonly #workshop: Workshop;
    readonly #job: AbortController;
    readonly #changes: Change[] = [];
    readonly #start: Project;
    readonly #earlier: readonly Project[];

    /** `earlier` are those that it may go on from, the latest last. */
    constructor(core: Sledsong, workshop: Workshop, job: AbortController, project: Project, earlier: readonly Project[]) {
        this.#earlier = earlier;
        this.#core = core;
        this.#workshop = workshop;
        this.#job = job;
        this.#start = project;
    }

    appliedTo(project: Project): Project {
        return this.#changes.reduce((sofar, change) => change(sofar), project);
    }

    /** Whatever their order, a song comes before what belongs to it. */
    async takeFiles(files: readonly File[]): Promise<void> {
        const sorted = [];
        for (const file of files) sorted.push({file, kind: await this.#kindOf(file)});
        sorted.sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
        const hasNotes = sorted.some(({kind}) => kind === 'song');
        const hasTrack = sorted.some(({kind}) => kind === 'track');
        for (const [index, {file, kind}] of sorted.entries()) {
            this.name = file.name;
            if (kind !== 'text' && sorted[index - 1]?.kind === kind) this.notices.push(`${file.name} is left out: the page opens one ${kind} at a time.`);
            else if (kind === 'recording' && hasNotes) await this.takeRecording(file);
            else if (kind === 'song' || kind === 'recording') await this.takeSong({kind: 'file', name: file.name, file}, !hasTrack);
            else if (kind === 'track') await this.#takeTrack(file, hasNotes || sorted[0].kind === 'recording');
            else if (kind === 'image') await this.takeImage('backdrop', file);
            else this.#takeText(file.name, await bytesOf(file));
        }
    }

    async takeSong(source: Source, suitsOpenTrack = true): Promise<void> {
        this.name = source.name;
        const song = await this.#workshop.songOf(source);
        if (song.notes.length === 0) throw new Error('it has no notes');
        this.notices.push(...song.info.warnings.map(warning => `${source.name}: ${warning}`));
        const now = this.#now;
        // The right song may come only after a wrong one.
        const waiting = now.track ?? this.#earlier.slice(-1).find(project => !project.song)?.track;
        if (waiting && suitsOpenTrack && (await this.#join(waiting.file, source, song, waiting === now.track))) return;
        if (now.track && isFinished(now) && suitsOpenTrack) {
            this.notices.push(`${source.name} is not the music of ${now.track.file.name}, so it gets a ride of its own. Undo brings that track back.`);
        }

        const work = suitsOpenTrack ? this.#workFor(source, now) : undefined;
        const settings = this.#settingsFor(song, work?.settings ?? {});
        const lyrics = work?.lyrics ?? (now.lyrics && stemOf(now.lyrics) === stemOf(source) ? now.lyrics : undefined);
        if (now.lyrics && !lyrics) this.notices.push(`The lyrics stay with the song that you left. If they are for ${source.name}, open them again.`);
        const isDirected = work && work !== now && (work.directions.length > 0 || work.sheet);
        this.#changes.push(project => ({
            directions: [],
            ...work,
            lyrics,
            song: source,
            settings: {...(isDirected ? work : project).settings, ...settings},
            picture: project.picture,
        }));
        this.#leaveClassic();
    }

    async takeRecording(file: File): Promise<void> {
        this.name = file.name;
        if (!(await this.#workshop.songOf({kind: 'file', name: file.name, file})).recording) throw new Error('it is not a recording');
        this.#changes.push(project => ({...project, recording: file}));
    }

    async takeImage(role: 'face' | 'backdrop', file: File): Promise<void> {
        this.name = file.name;
        (await createImageBitmap(file).catch(() => Promise.reject(new Error('it is not a picture that this browser can read')))).close();
        this.#changes.push(project => ({...project, picture: {...project.picture, [role]: file}}));
    }

    get #now(): Project {
        return this.appliedTo(this.#start);
    }

    async #kindOf(file: File): Promise<(typeof kinds)[number]> {
        this.name = file.name;
        const head = await file.slice(0, tellingBytes).arrayBuffer();
        const kind = this.#core.identify(head);
        if (kind === 'recording' && file.type.startsWith('image/')) return 'image';
        return kind === 'track' && isTheme(new TextDecoder().decode(head)) ? 'text' : kind;
    }

    /** The project that was left on this song, or the link that is waiting for it. */
    #workFor(source: Source, now: Project): Project | undefined {
        // A link's parts, excerpt and directions are for its file, whatever that is called by now.
        if (lacksFile(now) && source.file) {
            const hasDirections = now.directions.length > 0 && now.song?.name !== source.name;
            if (hasDirections) this.notices.push(`The link's directions were made for ${now.song?.name}. If ${source.name} is another song, open that one.`);
            return now;
        }
        const isIts = ({song, track}: Project): boolean =>
            song?.kind === source.kind && song.name === source.name && (!song.file || song.file.size === source.file?.size) && (!track || Boolean(track.brief));
        return [...this.#earlier, now].findLast(isIts);
    }

    /** Those of one song, as far as they suit this one. */
    #settingsFor(song: Song, wanted: Brief['settings']): Brief['settings'] {
        const settings = Object.fromEntries(settingsOfOneSong.map(key => [key, wanted[key] ?? '']));
        try {
            this.#core.followedParts(song.bytes, settings);
        } catch {
            this.notices.push(`${this.name} has no parts “${settings.parts}”, so he follows them all.`);
            settings.parts = '';
        }
        const mostSeconds = this.#core.settingsTable().settings.find(({key}) => key === 'length')?.most ?? Infinity;
        if ((song.info.lastOnset ?? 0) > mostSeconds && !settings.to) {
            settings.to = `${Number(settings.from) + 60 * excerptMinutes}`;
            this.notices.push(`${this.name} is too long to ride whole, so this is ${excerptMinutes} minutes of it. Drag the clip's ends for another part.`);
        }
        return settings;
    }

    async #takeTrack(file: File, cameWithSong: boolean): Promise<void> {
        const now = this.#now;
        const source = lacksFile(now) ? null : now.song;
        for (const recording of source ? new Set([now.recording, undefined]) : []) {
            const {song} = await this.#workshop.musicOf(source!, recording, this.#job);
            if (await this.#join(file, source!, song, true, recording)) return;
        }
        const track = await bytesOf(file);
        const {outline} = await this.#workshop.ask('Riding the track', this.#job, calls => calls.ride(track));
        if (cameWithSong) this.notices.push(`${source?.name} is not the music of ${file.name}, which is shown without it.`);
        const layout = outline.settings?.layout ?? 'wide';
        this.#changes.push(({settings, picture}) => ({song: null, track: {file}, settings: {...settings, layout}, directions: [], picture}));
        this.#leaveClassic();
    }

    /** If the song is the track's music. One that Sledsong planned on it is taken up where it was left. */
    async #join(file: File, source: Source, song: Song, mayFit = true, recording?: File): Promise<boolean> {
        const track = await bytesOf(file);
        const [{outline, report, fitted}, known] = await this.#workshop.ask('Matching the track', this.#job, calls =>
            Promise.all([calls.ride(track, song.bytes), calls.recognise(track, song.bytes)]),
        );
        if (known && outline.settings) {
            const brief: Brief = {
                settings: outline.settings,
                directions: outline.directions ?? [],
                sheet: outline.edits && {name: `The cues saved in ${file.name}`, cues: outline.edits},
                lyrics: known.lyrics ? {name: `The words saved in ${file.name}`, text: known.lyrics} : undefined,
                title: report.label === song.info.title ? undefined : report.label,
            };
            this.#changes.push(({picture}) => ({...brief, song: source, track: {file, brief, recording}, recording, picture}));
        } else if (fitted && mayFit) {
            this.notices.push(`Playing ${source.name}. ${fitted.text}.${fitted.ambiguous ? ' The ride fits another place in it nearly as well.' : ''}`);
            this.#changes.push(({settings, picture}) => ({song: source, track: {file}, recording, settings, directions: [], picture}));
        } else {
            return false;
        }
        this.#leaveClassic();
        return true;
    }

    #takeText(name: string, bytes: Uint8Array): void {
        const {picture, ...changes} = readText(this.#core, this.#now, name, bytes);
        if (!picture && (isFinished(this.#now) || lacksFile(this.#now))) throw new Error('it needs the song that it is for; open that first');
        this.#changes.push(project => ({...project, ...changes, picture: {...project.picture, ...(picture && {ownTheme: picture.ownTheme})}}));
    }

    /** A classic track shows nothing of what was opened, and a coaster needs a song. */
    #leaveClassic(): void {
        this.#changes.push(project => {
            const {view} = project.picture;
            return isClassic(view) || (view === 'coaster' && isFinished(project)) ? {...project, picture: {...project.picture, view: 'side'}} : project;
        });
    }
}
