import {proxy, type Remote, transfer} from 'comlink';
import {checkFileSize, type Sledsong} from '../core';
import {decodeRecording, type Recording} from '../sound';
import {fetchBytes, Helper, siteUrl} from '../workers';
import type {CoreCalls} from './core-worker';
import {Planner} from './planner';
import {type Project, sameBrief, sameRide, sameSong, sameTrack, type Source, stemOf} from './project';
import type {Footage, Ride, RiddenTrack, Song} from './ride';
import type {Status} from './status';

/** As much of a file as tells its kind. */
export const tellingBytes = 2 ** 20;

/** So many are remembered, for undoing to be instant. A recording takes 23 MB a minute. */
const mostSongs = 3;
const mostRides = 8;

interface Music {
    song: Song;
    recording?: Recording;
}

/** Whoever waits for a ride. */
export interface Viewer {
    /** The time of that song that is being watched. */
    secondsOf: (song: Song) => number;
    show: (preview: Footage) => void;
}

export async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
    checkFileSize(file.size);
    return new Uint8Array(await file.arrayBuffer());
}

/** Makes songs and rides, away from the page's thread. Aborting the controller, or Cancel, ends a job. */
export class Workshop {
    readonly module: WebAssembly.Module;
    readonly #core: Sledsong;
    readonly #status: Status;
    readonly #planner = new Planner(signal => this.#hire(signal));
    #songs: {source: Source; song: Promise<Song>; job: AbortController}[] = [];
    #rides: Ride[] = [];
    #performed: {written: Song; file: File; music: Music} | null = null;

    constructor(core: Sledsong, module: WebAssembly.Module, status: Status) {
        this.#core = core;
        this.module = module;
        this.#status = status;
    }

    ask<Answer>(label: string, job: AbortController, question: (calls: Remote<CoreCalls>, onProgress: (share: number) => void) => Promise<Answer>): Promise<Answer> {
        return this.#status.during({label, cancel: () => job.abort()}, async onProgress => (await this.#hire(job.signal)).askOnce(calls => question(calls, proxy(onProgress))));
    }

    /** It goes on being read while the settings change, and is stopped only by Cancel. */
    songOf(source: Source): Promise<Song> {
        let known = this.#songs.find(entry => sameSong(entry.source, source));
        if (!known) {
            const job = new AbortController();
            known = {source, job, song: this.#read(source, job)};
            known.song.catch(() => (this.#songs = this.#songs.filter(entry => entry.job !== job)));
        }
        this.#songs = [known, ...this.#songs.filter(entry => entry !== known)].slice(0, mostSongs);
        return known.song;
    }

    /** The song as it is heard, which a recording that is played in its place may have given another tempo. */
    async musicOf(source: Source, file: File | undefined, job: AbortController): Promise<Music> {
        const written = await this.songOf(source);
        if (!file) return {song: written, recording: written.recording};
        if (this.#performed?.written === written && this.#performed.file === file) return this.#performed.music;
        const {bytes, recording} = await this.songOf({kind: 'file', name: file.name, file});
        const found = await this.ask('Following the recording', job, calls => calls.follow(written.bytes, stemOf(source), bytes));
        if (!found) this.#status.tell(`${file.name} does not match the song's notes, so both start together.`);
        const music = {song: found?.song ?? written, recording: recording && {...recording, offsetSeconds: found?.offsetSeconds ?? 0}};
        this.#performed = {written, file, music};
        return music;
    }

    async rideOf(project: Project, job: AbortController, viewer: Viewer): Promise<Ride> {
        const known = this.#rides.find(ride => sameRide(ride.project, project));
        if (known) return {...known, project};
        const {song, recording} = project.song ? await this.musicOf(project.song, project.recording, job) : {song: null, recording: undefined};
        const earlier = this.#rides.find(ride => ride.song === song && sameTrack(ride.project, project));
        const ridden = earlier ?? (await this.#trackOf({project, song, recording}, job, viewer));
        const ride = {...ridden, project, song, recording};
        this.#rides = [ride, ...this.#rides.filter(other => sameSong(other.project.song, project.song))].slice(0, mostRides);
        return ride;
    }

    async #hire(signal: AbortSignal): Promise<Helper<CoreCalls>> {
        const helper = new Helper<CoreCalls>(new Worker(new URL('./core-worker.ts', import.meta.url), {type: 'module'}), signal);
        await helper.ask(calls => calls.start(this.module));
        return helper;
    }

    async #read(source: Source, job: AbortController): Promise<Song> {
        const {file, name} = source;
        if (!file || this.#core.identify(await file.slice(0, tellingBytes).arrayBuffer()) === 'song') {
            return this.ask('Loading the song', job, async calls => {
                const bytes = file ? await bytesOf(file) : new Uint8Array(await fetchBytes(siteUrl(`songs/${name}.mid`)));
                return calls.read(bytes, stemOf(source));
            });
        }
        return this.ask('Listening', job, async (calls, onProgress) => {
            const {recording, samples, tags, warnings} = await decodeRecording(file);
            const song = await calls.read(await calls.hear(transfer(samples, [samples.buffer]), tags, onProgress), stemOf(source));
            return {...song, recording, info: {...song.info, warnings: [...warnings, ...song.info.warnings]}};
        });
    }

    async #trackOf(subject: Omit<Footage, 'track' | 'outline'>, job: AbortController, viewer: Viewer): Promise<RiddenTrack> {
        const {project, song} = subject;
        const {settings, directions, sheet, lyrics, title, track: opened} = project;
        const track = opened && (await bytesOf(opened.file));
        // Another recording, or none, may have moved its notes.
        const isAsOpened = opened?.brief && opened.recording === project.recording && sameBrief(opened.brief, project);
        if (track && (!opened.brief || isAsOpened)) return this.ask('Riding the track', job, calls => calls.ride(track, song?.bytes));
        if (!song || !project.song) throw new Error('no song is open');
        const name = stemOf(project.song);
        const saved = track && opened.brief ? {track, brief: opened.brief} : null;
        const brief = {settings, directions, sheet, lyrics, title};
        const order = {song, name, brief, saved, signal: job.signal, watchedSeconds: () => viewer.secondsOf(song)};
        const {losses = [], ...ridden} = await this.#status.during({label: 'Planning the ride', cancel: () => job.abort()}, onProgress =>
            this.#planner.plan({...order, onProgress, onPreview: preview => viewer.show({...subject, ...preview})}),
        );
        this.#status.tell(...losses.map(loss => `Of ${opened?.file.name}, ${loss}. Undo brings it back.`));
        return ridden;
    }
}
