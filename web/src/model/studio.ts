import type {GivenSettings, SettingsTable, Sledsong} from '../core';
import {Watched} from '../watched';
import {isCancellation} from '../workers';
import {messageOf, withLabels} from './faults';
import type {History} from './history';
import {Opening} from './opening';
import type {Picture} from './picture';
import {alike, isFinished, lacksFile, type Project, sameRide, sameSong, sameTrack} from './project';
import type {Footage, Ride, Song} from './ride';
import {Status} from './status';
import {Workshop} from './workshop';

/** Holds the project, and keeps the ride in step with it. A change that fails or is cancelled is taken back. */
export class Studio {
    readonly table: SettingsTable;
    readonly status = new Status();
    readonly workshop: Workshop;
    readonly history: History<Project>;
    readonly project: Watched<Project>;
    /** It lags behind the project while the next is made. */
    readonly ride = new Watched<Ride | null>(null);
    /** The beginning of the next, while the rest of that is being planned. */
    readonly preview = new Watched<Footage | null>(null);
    /** What is on the stage, and where in the song. */
    watched: {song: Song | null; seconds: number} = {song: null, seconds: 0};
    readonly #core: Sledsong;
    readonly #stored: readonly Project[];
    #making: {project: Project; job: AbortController} | null = null;
    #opening = new AbortController();

    /** `stored` are the projects that earlier visits left. */
    constructor(core: Sledsong, module: WebAssembly.Module, history: History<Project>, stored: readonly Project[]) {
        this.#stored = stored;
        this.#core = core;
        this.table = core.settingsTable();
        this.workshop = new Workshop(core, module, this.status);
        this.history = history;
        this.project = history.present;
        this.project.watch(() => this.follow());
    }

    get isInStep(): boolean {
        return this.ride.value !== null && sameRide(this.ride.value.project, this.project.value);
    }

    /** Whether the timeline is the project's own, and not that of a song that it has left or of a finished track. */
    get mayDirect(): boolean {
        const [project, ride] = [this.project.value, this.ride.value];
        return ride !== null && sameSong(ride.project.song, project.song) && !isFinished(project) && !isFinished(ride.project);
    }

    /** One step. Quick changes of one `kind` are undone together. */
    change(changes: Partial<Project>, kind = ''): void {
        this.status.clear();
        this.history.step({...this.project.value, ...changes}, kind);
    }

    changeSettings(changes: GivenSettings, kind = ''): void {
        const project = this.project.value;
        try {
            const settings = this.#core.readSettings({...project.settings, ...changes});
            if (!alike(settings, project.settings)) return this.change({settings}, kind);
            this.status.clear();
        } catch (error) {
            this.status.notices.value = [this.#describe(error)];
        }
        // The control goes back to what it showed.
        this.project.value = project;
    }

    newTake(): void {
        this.changeSettings({take: Number(this.project.value.settings.take) + 1});
    }

    changePicture(changes: Partial<Picture>, kind = ''): void {
        this.change({picture: {...this.project.value.picture, ...changes}}, kind);
    }

    /** Looking at it another way is no step. */
    changeView(changes: Partial<Pick<Picture, 'view' | 'camera' | 'p' | 'q'>>): void {
        this.status.clear();
        this.project.value = {...this.project.value, picture: {...this.project.value.picture, ...changes}};
    }

    go(way: 'back' | 'on'): void {
        const {view, p, q} = this.project.value.picture;
        this.status.clear();
        this.history.go(way, project => ({...project, picture: {...project.picture, view, p, q}}));
    }

    /** Only another opening, or Cancel, overrules it. Until it is done, the project stays as it is. */
    async open(take: (opening: Opening) => Promise<void>): Promise<void> {
        this.#opening.abort();
        const job = (this.#opening = new AbortController());
        const opening = new Opening(this.#core, this.workshop, job, this.project.value, [...this.#stored, ...this.history.past]);
        this.status.clear();
        try {
            await take(opening);
            job.signal.throwIfAborted();
            this.history.step(opening.appliedTo(this.project.value));
            this.status.tell(...opening.notices);
        } catch (error) {
            if (job.signal.aborted && job !== this.#opening) return;
            if (!isCancellation(error)) this.status.tell(`Cannot open ${opening.name}: ${this.#describe(error)}`);
            this.project.value = {...this.project.value};
        }
    }

    /** Sets about the project's ride, unless that is there or on its way. */
    follow(): void {
        const project = this.project.value;
        if (this.#making && sameRide(this.#making.project, project)) return;
        this.#making?.job.abort();
        this.#making = null;
        if (!this.isInStep && !lacksFile(project)) void this.#make(project);
        else this.#dropPreview();
    }

    async #make(project: Project): Promise<void> {
        const making = (this.#making = {project, job: new AbortController()});
        try {
            const ride = await this.workshop.rideOf(project, making.job, {
                secondsOf: song => (song === this.watched.song ? this.watched.seconds : -Infinity),
                show: preview => (this.preview.value = preview),
            });
            if (making !== this.#making) return;
            this.#making = null;
            this.ride.value = ride;
            this.#dropPreview();
        } catch (error) {
            if (making !== this.#making) return;
            this.#making = null;
            this.#dropPreview();
            const good = this.ride.value?.project;
            // With no ride to go back to, the project stays, so that a change of settings can try again.
            if (good) this.history.withdraw(step => sameTrack(step, good), {...good, picture: this.project.value.picture});
            if (!isCancellation(error)) this.status.tell(`Cannot plan that: ${this.#describe(error)}`);
        }
    }

    #dropPreview(): void {
        if (this.preview.value) this.preview.value = null;
    }

    #describe(error: unknown): string {
        return withLabels(messageOf(error), this.table.settings);
    }
}
