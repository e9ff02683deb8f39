// Slow work is done in workers, each of which is ended when it is done with. That cancels it, and frees its memory.

import {type Remote, wrap} from 'comlink';

export interface Watch {
    onProgress?: (share: number) => void;
    signal?: AbortSignal;
}

/** A worker's own address is no base for the site's files, so the page hands it whole ones. */
export function siteUrl(path: string): string {
    return new URL(path, document.baseURI).href;
}

export async function fetchBytes(url: string): Promise<ArrayBuffer> {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
    return response.arrayBuffer();
}

/** It is rejected as soon as the signal comes, though the work may go on. */
export async function unlessAborted<Answer>(signal: AbortSignal, work: () => Promise<Answer>): Promise<Answer> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
        const onEnd = (): void => reject(signal.reason as Error);
        signal.addEventListener('abort', onEnd);
        void work().then(resolve, reject).finally(() => signal.removeEventListener('abort', onEnd));
    });
}

/** A worker that exposes `Calls`. Once the signal has ended it, every question is rejected. */
export class Helper<Calls> {
    readonly #calls: Remote<Calls>;
    readonly #ending = new AbortController();

    constructor(worker: Worker, signal?: AbortSignal) {
        this.#calls = wrap<Calls>(worker);
        this.#ending.signal.onabort = () => worker.terminate();
        worker.onerror = event => this.#ending.abort(new Error(event.message || 'a part of the page did not load'));
        if (signal?.aborted) this.end();
        signal?.addEventListener('abort', () => this.end());
    }

    ask<Answer>(question: (calls: Remote<Calls>) => Promise<Answer>): Promise<Answer> {
        return unlessAborted(this.#ending.signal, () => question(this.#calls));
    }

    askOnce<Answer>(question: (calls: Remote<Calls>) => Promise<Answer>): Promise<Answer> {
        return this.ask(question).finally(() => this.end());
    }

    end(): void {
        this.#ending.abort();
    }
}

export const isCancellation = (error: unknown): boolean => error instanceof DOMException && error.name === 'AbortError';

/** Asked for again while it runs, the task runs once more afterwards. */
export function oneAtATime(task: () => Promise<void>): () => void {
    let wanted = false;
    let running = false;
    const run = (): void => {
        wanted = running;
        if (running) return;
        running = true;
        void task().finally(() => {
            running = false;
            if (wanted) run();
        });
    };
    return run;
}
