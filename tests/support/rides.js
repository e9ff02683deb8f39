import {writeFileSync} from 'node:fs';
import {join} from 'node:path';

import {scale} from './midi.js';
import {scratchFolder} from './program.js';

export const isHit = ({kind}) => kind === 'landing' || kind === 'bump';

export const slopeBlue = [0x20, 0x60, 0xe0];

/** Holds scale.mid, and slope.json: three seconds down one line, with a thick blue stripe behind him. */
export function folderWithRide(test) {
    const cwd = scratchFolder(test);
    const lines = [
        {id: 1, type: 0, x1: -20, y1: 10, x2: 2000, y2: 200, layer: 0},
        {id: 2, type: 2, x1: -500, y1: -80, x2: 2000, y2: -80, layer: 1, width: 40},
    ];
    const layers = [{id: 0, name: 'Base', visible: true}, {id: 1, name: '#2060e0', visible: true}];
    const track = {label: 'Slope', version: '6.2', duration: 120, startPosition: {x: 0, y: 0}, layers, lines};
    writeFileSync(join(cwd, 'slope.json'), JSON.stringify(track));
    writeFileSync(join(cwd, 'scale.mid'), scale);
    return cwd;
}
