// @ts-check

/** The address of something that the module keeps for us until it is closed. */
export class Handle {
    #name;
    #address;
    #free;

    /**
     * @param {string} name
     * @param {number} address
     * @param {(address: number) => void} free It is given 0 if it has been closed before.
     */
    constructor(name, address, free) {
        this.#name = name;
        this.#address = address;
        this.#free = free;
    }

    get address() {
        if (this.#address === 0) throw new Error(`the ${this.#name} is closed`);
        return this.#address;
    }

    close() {
        this.#free(this.#address);
        this.#address = 0;
    }
}
