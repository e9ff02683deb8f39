import {BufferAttribute, BufferGeometry, type Material, Mesh, Sphere} from 'three';
import type * as Core from '../core';

/** A copy of one of the core's meshes. It keeps its buffers for as long as what it is given fits them. */
export class Piece {
    readonly object: Mesh;
    #origin: Core.Vector = [0, 0, 0];
    #buffers: Record<'positions' | 'colours' | 'indices', BufferAttribute> | null = null;

    constructor(material: Material, renderOrder = 0) {
        this.object = Object.assign(new Mesh(undefined, material), {frustumCulled: false, renderOrder});
    }

    fill(mesh: Core.Mesh): this {
        this.#origin = mesh.origin;
        this.object.visible = mesh.indices.length > 0;
        const buffers = this.#roomFor(mesh);
        for (const name of ['positions', 'colours', 'indices'] as const) {
            const buffer = buffers[name].set(mesh[name]);
            buffer.clearUpdateRanges();
            buffer.addUpdateRange(0, mesh[name].length);
            buffer.needsUpdate = true;
        }
        this.object.geometry.setDrawRange(0, mesh.indices.length);
        return this;
    }

    /** The camera stays at zero, so that the GPU's floats are fine enough anywhere on a long track. */
    seenFrom([x, y, z]: Core.Vector): Mesh {
        this.object.position.set(this.#origin[0] - x, this.#origin[1] - y, this.#origin[2] - z);
        return this.object;
    }

    free(): void {
        this.object.geometry.dispose();
        this.#buffers = null;
    }

    #roomFor({positions, colours, indices}: Core.Mesh): Record<'positions' | 'colours' | 'indices', BufferAttribute> {
        const old = this.#buffers;
        if (old && old.positions.array.length >= positions.length && old.indices.count >= indices.length) return old;
        this.free();
        // One that has grown once will grow again.
        const spare = old ? 2 : 1;
        const buffers = {
            positions: new BufferAttribute(new Float32Array(spare * positions.length), 3),
            colours: new BufferAttribute(new Uint8Array(spare * colours.length), 4, true),
            indices: new BufferAttribute(new Uint32Array(spare * indices.length), 1),
        };
        const geometry = new BufferGeometry().setIndex(buffers.indices);
        geometry.setAttribute('position', buffers.positions).setAttribute('colour', buffers.colours);
        // The core culls, so three.js need not measure it.
        geometry.boundingSphere = new Sphere();
        this.object.geometry = geometry;
        return (this.#buffers = buffers);
    }
}
