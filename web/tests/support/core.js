import {readFileSync} from 'node:fs';

import {Sledsong} from '../../src/core';

export const projectBytes = path => readFileSync(new URL(`../../../${path}`, import.meta.url));

export const core = await Sledsong.load(projectBytes('build/wasm/sledsong.wasm'));
