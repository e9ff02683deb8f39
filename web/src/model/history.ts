import {Watched} from '../watched';

const mostSteps = 200;
/** Changes of one kind that follow each other so closely are one step, as a dragged slider's are. */
const runMs = 800;

/** A value whose changes can be undone and redone. */
export class History<Value> {
    readonly present: Watched<Value>;
    /** The nearest is the last in both. */
    #past: Value[];
    #future: Value[] = [];
    #run = {kind: '', ms: 0};

    constructor(present: Value, past: Value[] = []) {
        this.present = new Watched(present);
        this.#past = past;
    }

    get past(): readonly Value[] {
        return this.#past;
    }

    get canRedo(): boolean {
        return this.#future.length > 0;
    }

    step(value: Value, kind = ''): void {
        const goesOn = kind !== '' && kind === this.#run.kind && performance.now() - this.#run.ms < runMs;
        if (!goesOn) this.#past = [...this.#past, this.present.value].slice(-mostSteps);
        this.#run = {kind, ms: performance.now()};
        this.#future = [];
        this.present.value = value;
    }

    /** `carried` gives the value that it comes to, with whatever should not be undone. */
    go(way: 'back' | 'on', carried = (value: Value): Value => value): void {
        const [from, to] = way === 'back' ? [this.#past, this.#future] : [this.#future, this.#past];
        const value = from.pop();
        if (!value) return;
        to.push(this.present.value);
        this.#run.kind = '';
        this.present.value = carried(value);
    }

    /** Takes back the steps since the last value that passes the test, as if they had never been made. */
    withdraw(test: (value: Value) => boolean, value: Value): void {
        const last = this.#past.findLastIndex(test);
        if (last >= 0) this.#past.length = last;
        this.#run.kind = '';
        this.present.value = value;
    }
}
