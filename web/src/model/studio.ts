import {checkFileSize, framesPerSecond} from '../core';
import type {DraftCue, Edits, GivenSettings, SettingsTable, SettingValues, Sledsong} from '../core';
import {decodeRecording, type Recording} from '../sound';
import {askWorker, fetchBytes, siteUrl} from '../sound/workers';
import type {HearingRequest} from './hearing-worker';
import {messageOf, withLabels} from './faults';
import {type Ride, type RiddenTrack, type Song, type Source, stemOf} from './ride';
import type {Job, RideRequest} from './ride-worker';
import {Watched} from './watched';

/** What the controls show. It runs ahead of the ride while that is planned, and falls back if it cannot be. */
export interface Draft {
    source: Source;
    /** Null for a finished track, and until the song is at hand. */
    song: Song | null;
    settings: SettingValues;
    edits?: Edits;
}

export interface Work {
    label: string;
    /** From 0 to 1, if it is known. */
    share?: number;
}

/** These mean nothing for another song. */
export const settingsOfOneSong = ['parts', 'voices', 'from', 'to', 'length'];

/** As much of a file as tells its kind. */
const tellingBytes = 2 ** 20;

/** Turns songs, settings and files into rides. Whatever fails or is cancelled leaves the present ride alone. */
export class Studio {
    readonly table: SettingsTable;
    readonly draft: Watched<Draft>;
    readonly ride = new Watched<Ride | null>(null);
    readonly work = new Watched<Work | null>(null);
    /** About the last thing that was asked for. */
    readonly notices = new Watched<readonly string[]>([]);
    readonly #core: Sledsong;
    readonly #module: WebAssembly.Module;
    #settled: Draft;
    #working = new AbortController();

    constructor(core: Sledsong, module: WebAssembly.Module, source: Source, settings: SettingValues) {
        this.#core = core;
        this.#module = module;
        this.table = core.settingsTable();
        this.#settled = {source, song: null, settings};
        this.draft = new Watched(this.#settled);
    }

    /** Plans a link's song. If it names the user's own file, that has to be opened first. */
    start(notices: string[]): void {
        const {source} = this.draft.value;
        if (source.kind === 'song') this.pickSong(source.name);
        this.notices.value = notices;
    }

    pickSong(id: string): void {
        this.#attempt(`Cannot open ${id}`, async signal => {
            const bytes = new Uint8Array(await fetchBytes(siteUrl(`songs/${id}.mid`)));
            signal.throwIfAborted();
            await this.#openSong({kind: 'song', name: id}, bytes, signal);
        });
    }

    openFile(file: File): void {
        this.#attempt(`Cannot open ${file.name}`, async signal => {
            const source: Source = {kind: 'file', name: file.name};
            const kind = this.#core.identify(await file.slice(0, tellingBytes).arrayBuffer());
            if (kind === 'recording') {
                const {bytes, recording} = await this.#hear(file, signal);
                return this.#openSong(source, bytes, signal, recording);
            }
            checkFileSize(file.size);
            const bytes = new Uint8Array(await file.arrayBuffer());
            signal.throwIfAborted();
            if (kind === 'song') await this.#openSong(source, bytes, signal);
            else if (kind === 'track') await this.#openTrack(source, bytes, signal);
            else await this.#openCues(bytes, signal);
        });
    }

    /** Plays the recording in place of the open song's notes, lined up with them. */
    playInstead(file: File): void {
        this.#attempt(`Cannot play ${file.name}`, async signal => {
            const {bytes, recording} = await this.#hear(file, signal);
            const ride = this.ride.value;
            if (!ride?.song) throw new Error('no song is open');
            const offset = this.#core.offsetSeconds(ride.song.bytes, bytes);
            if (offset === null) this.#tell(`${file.name} does not match the song's notes and tempo, so both start together.`);
            const song = {...ride.song, recording: {...recording, offsetSeconds: offset ?? 0}};
            this.#settle({...this.#settled, song: this.#settled.song && song}, {...ride, song});
        });
    }

    change(changes: GivenSettings): void {
        const draft = this.draft.value;
        try {
            this.draft.value = {...draft, settings: this.#checked(draft.song, {...draft.settings, ...changes})};
        } catch (error) {
            this.draft.value = draft;
            this.notices.value = [this.#describe(error)];
            return;
        }
        this.#replan({cues: draft.edits?.cues});
    }

    /** Undefined gives the choice back to the planner. A kept beginning stays, unless the edit falls within it. */
    edit(cues: DraftCue[] | undefined, rideSeconds = 0): void {
        const retake = this.draft.value.edits?.retake;
        this.#replan({cues, retake: retake && retake.frame < rideSeconds * framesPerSecond ? retake : undefined});
    }

    newTakeFrom(rideSeconds: number): void {
        const ride = this.ride.value;
        if (!ride?.settings) return;
        const take = Number(this.draft.value.settings.take) + 1;
        this.draft.value = {...this.#settled, settings: this.#core.readSettings({...ride.settings, take})};
        const retake = {track: ride.track, frame: Math.ceil(rideSeconds * framesPerSecond)};
        this.#replan({cues: ride.outline.edits, retake});
    }

    newTake(): void {
        if (this.draft.value.song) this.change({take: Number(this.draft.value.settings.take) + 1});
    }

    cancel(): void {
        this.#working.abort();
        this.#fallBack();
    }

    /** For each of the song's parts, whether he follows it. */
    followedParts({song, settings}: Draft): boolean[] {
        return song ? this.#core.followedParts(song.bytes, settings) : [];
    }

    #replan(edits: Edits): void {
        const {song, settings, edits: {directions} = {}} = this.draft.value;
        if (song) this.#attempt('Cannot plan that', signal => this.#plan(song, settings, signal, {...edits, directions}));
    }

    /** Takes up a track that was planned for the song where it was left, with its settings and edits. */
    #resume(song: Song, ridden: RiddenTrack, settings: SettingValues): void {
        const draft = {source: song.source, song, settings, edits: {cues: ridden.outline.edits, directions: ridden.outline.directions}};
        this.#settle(draft, {...ridden, ...draft});
    }

    #checked(song: Song | null, given: GivenSettings): SettingValues {
        const settings = this.#core.readSettings(given);
        if (song && settings.parts) this.#core.followedParts(song.bytes, settings);
        return settings;
    }

    async #hear(file: File, signal: AbortSignal): Promise<{bytes: Uint8Array; recording: Recording}> {
        signal.throwIfAborted();
        this.work.value = {label: 'Listening'};
        const {recording, samples, tags, warnings} = await decodeRecording(file);
        signal.throwIfAborted();
        for (const warning of warnings) this.#tell(`${file.name}: ${warning}`);
        const worker = new Worker(new URL('./hearing-worker.ts', import.meta.url), {type: 'module'});
        return {recording, bytes: await askWorker(worker, {module: this.#module, samples, tags} satisfies HearingRequest, {signal})};
    }

    #openCues(sheet: Uint8Array, signal: AbortSignal): Promise<void> {
        const cues = this.#core.readCues(sheet);
        const {song, settings, edits} = this.draft.value;
        if (!song) throw new Error('a cue sheet needs its song; open that first');
        return this.#plan(song, settings, signal, {cues, directions: edits?.directions});
    }

    async #openSong(source: Source, bytes: Uint8Array, signal: AbortSignal, recording?: Recording): Promise<void> {
        const info = this.#core.info(bytes, {name: stemOf(source)});
        const song = {source, bytes, recording, info, notes: this.#core.notes(bytes)};
        for (const warning of info.warnings) this.#tell(`${source.name}: ${warning}`);

        const open = this.ride.value;
        if (open?.outline.settings && !open.song && open.report.label === info.title) {
            return this.#resume(song, open, open.outline.settings);
        }
        if (open && !open.outline.settings) {
            const ridden = await this.#ask('Matching the track', {track: open.track, music: bytes}, signal);
            if (ridden.fitted) return this.#show(open.source, ridden, song);
            this.#tell(`The ride of ${open.source.name} does not match ${source.name}, so a new one is planned.`);
        }
        const {settings, source: before} = this.draft.value;
        const general = {...settings, ...Object.fromEntries(settingsOfOneSong.map(key => [key, '']))};
        if (before.name === source.name && settingsOfOneSong.some(key => settings[key])) {
            try {
                return await this.#plan(song, this.#checked(song, settings), signal);
            } catch (error) {
                signal.throwIfAborted();
                this.#tell(`The whole song is used: ${this.#describe(error)}`);
            }
        }
        await this.#plan(song, general, signal);
    }

    async #openTrack(source: Source, track: Uint8Array<ArrayBuffer>, signal: AbortSignal): Promise<void> {
        const open = this.ride.value?.song ?? null;
        const ridden = await this.#ask('Riding the track', {track, music: open?.bytes}, signal);
        if (ridden.fitted) return this.#show(source, ridden, open);
        // A track that was planned for the open song is taken up where it was left.
        const song = ridden.outline.settings && open?.info.title === ridden.report.label ? open : null;
        if (song && ridden.outline.settings) return this.#resume(song, ridden, ridden.outline.settings);
        this.#show(source, ridden, null);
    }

    /** A finished track, which no setting changes. */
    #show(source: Source, ridden: RiddenTrack, song: Song | null): void {
        this.#settle({source, song: null, settings: this.#settled.settings}, {...ridden, source, song, settings: null});
        if (!song || !ridden.fitted) return;
        const doubt = ridden.fitted.ambiguous ? ' The ride fits another place in it nearly as well.' : '';
        this.#tell(`Playing ${song.source.name}. ${ridden.fitted.text}.${doubt}`);
    }

    async #plan(song: Song, settings: SettingValues, signal: AbortSignal, edits: Edits = {}): Promise<void> {
        const {source, bytes} = song;
        const draft = {source, song, settings, edits};
        this.draft.value = draft;
        const ridden = await this.#ask('Planning the ride', {song: bytes, name: stemOf(source), settings, edits}, signal);
        this.#settle(draft, {...ridden, ...draft});
    }

    #ask(label: string, job: Job, signal: AbortSignal): Promise<RiddenTrack> {
        this.work.value = {label};
        const worker = new Worker(new URL('./ride-worker.ts', import.meta.url), {type: 'module'});
        const onProgress = (share: number): void => void (this.work.value = {label, share});
        return askWorker(worker, {module: this.#module, job} satisfies RideRequest, {signal, onProgress});
    }

    /** Overrules whatever is under way. */
    #attempt(failure: string, task: (signal: AbortSignal) => Promise<void>): void {
        this.#working.abort();
        this.#working = new AbortController();
        const {signal} = this.#working;
        this.notices.value = [];
        task(signal).catch((error: unknown) => {
            if (signal.aborted) return;
            this.#fallBack();
            this.#tell(`${failure}: ${this.#describe(error)}`);
        });
    }

    #settle(draft: Draft, ride: Ride): void {
        this.#settled = draft;
        this.ride.value = ride;
        this.#fallBack();
    }

    /** With no ride to go back to, the song stays, so that a change of settings can try again. */
    #fallBack(): void {
        if (this.ride.value) this.draft.value = this.#settled;
        this.work.value = null;
    }

    #tell(notice: string): void {
        this.notices.value = [...this.notices.value, notice];
    }

    #describe(error: unknown): string {
        return withLabels(messageOf(error), this.table.settings);
    }
}
