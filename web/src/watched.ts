/** A value that tells its watchers when it is replaced. */
export class Watched<Value> {
    #value: Value;
    readonly #watchers: ((value: Value) => void)[] = [];

    constructor(value: Value) {
        this.#value = value;
    }

    get value(): Value {
        return this.#value;
    }

    set value(value: Value) {
        this.#value = value;
        for (const watcher of this.#watchers) watcher(value);
    }

    /** The watcher is told the present value too. */
    watch(watcher: (value: Value) => void): void {
        this.#watchers.push(watcher);
        watcher(this.#value);
    }
}
