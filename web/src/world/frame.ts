import type {Mesh, View} from '../core';

export type Shape = Pick<Mesh, 'origin' | 'vertices' | 'indices'>;

/** A chunk is sent with the first frame that shows it, and again if it has been gone. */
export interface WorldFrame extends Omit<View, 'solid' | 'sky' | 'glow'>, Record<'solid' | 'sky' | 'glow', Shape> {
    isFirst: boolean;
    newChunks: Map<number, Shape>;
    goneChunks: number[];
}
