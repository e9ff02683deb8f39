// Workers that answer one request and are then ended, which also frees their memory.

type Reply<Answer> = {share: number} | {answer: Answer} | {error: string};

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

export async function askWorker<Answer>(worker: Worker, request: unknown, {onProgress, signal}: Watch): Promise<Answer> {
    try {
        signal?.throwIfAborted();
        return await new Promise<Answer>((resolve, reject) => {
            signal?.addEventListener('abort', () => reject(signal.reason as Error));
            worker.onerror = event => reject(new Error(event.message || 'a part of the page did not load'));
            worker.onmessage = ({data}: MessageEvent<Reply<Answer>>) => {
                if ('share' in data) onProgress?.(data.share);
                else if ('answer' in data) resolve(data.answer);
                else reject(new Error(data.error));
            };
            worker.postMessage(request);
        });
    } finally {
        worker.terminate();
    }
}

type Job<Request, Answer> = (
    request: Request,
    onProgress: (share: number) => void,
) => Promise<{answer: Answer; transfer?: Transferable[]}>;

/** The worker's side of `askWorker`. */
export function answerOnce<Request, Answer>(job: Job<Request, Answer>): void {
    const reply = (message: Reply<Answer>, transfer?: Transferable[]): void => self.postMessage(message, {transfer});
    self.onmessage = ({data}: MessageEvent<Request>) => {
        job(data, share => reply({share})).then(
            ({answer, transfer}) => reply({answer}, transfer),
            (error: Error) => reply({error: error.message}),
        );
    };
}
