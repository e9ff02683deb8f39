// The npm package's library.

import {readFile} from 'node:fs/promises';

import {Sledsong} from '../wasm/sledsong.js';

export * from '../wasm/sledsong.js';

/** Gives the core, from the module that comes with the package. */
export async function load() {
    return Sledsong.load(await readFile(new URL('../../build/web/sledsong.wasm', import.meta.url)));
}
