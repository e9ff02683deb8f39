/** From the finest to the quickest. `scale` is of the picture's sides. */
const levels = [
    {scale: 1, draft: false},
    {scale: 0.7, draft: false},
    {scale: 0.7, draft: true},
    {scale: 0.5, draft: true},
    {scale: 0.33, draft: true},
];

/** Under 24 frames a second, and over 50. */
const slowMs = 42;
const quickMs = 20;
const judgedMs = 700;
const firstPatienceMs = 4000;

/** Lowers the detail while frames come slowly, and tries a finer one again ever less often. */
export class Detail {
    #level = 0;
    #gapsMs: number[] = [];
    #lastMs: number | null = null;
    #quickForMs = 0;
    #patienceMs = firstPatienceMs;

    get now(): {scale: number; draft: boolean} {
        return levels[this.#level];
    }

    /** A frame has been drawn at this time. With null it was not one of a run. */
    note(nowMs: number | null): void {
        if (nowMs !== null && this.#lastMs !== null) this.#gapsMs.push(nowMs - this.#lastMs);
        this.#lastMs = nowMs;
        const spentMs = this.#gapsMs.reduce((sum, gap) => sum + gap, 0);
        if (spentMs < judgedMs || this.#gapsMs.length < 3) return;
        // One long frame, as when new land is built, says nothing of the rest.
        const usualMs = this.#gapsMs.sort((a, b) => a - b)[Math.floor(this.#gapsMs.length / 2)];
        this.#gapsMs = [];
        this.#quickForMs = usualMs < quickMs ? this.#quickForMs + spentMs : 0;
        if (usualMs > slowMs) {
            this.#level = Math.min(this.#level + 1, levels.length - 1);
        } else if (this.#quickForMs > this.#patienceMs && this.#level > 0) {
            --this.#level;
            this.#quickForMs = 0;
            this.#patienceMs *= 2;
        }
    }
}
