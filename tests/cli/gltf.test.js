import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import validator from 'gltf-validator';

import {succeed} from '../support/program.js';
import {folderWithRide} from '../support/rides.js';
import {assertNear} from '../support/video.js';

function exported(t, args) {
    const cwd = folderWithRide(t);
    succeed(['coaster', ...args, '-o', 'a.glb'], {cwd});
    return readFileSync(join(cwd, 'a.glb'));
}

function opened(glb) {
    const jsonEnd = 20 + glb.readUInt32LE(12);
    const model = JSON.parse(glb.subarray(20, jsonEnd));
    const numbers = (accessor, Type = Float32Array) => {
        const {byteOffset = 0, byteLength} = model.bufferViews[model.accessors[accessor].bufferView];
        return new Type(Uint8Array.from(glb.subarray(jsonEnd + 8 + byteOffset).subarray(0, byteLength)).buffer);
    };
    return {model, numbers};
}

for (const args of [['--classic', 'loop'], ['--classic', 'torus'], ['--classic', 'mobius'], ['scale.mid']]) {
    test(`the Khronos validator finds no fault in ${args.at(-1)}`, async t => {
        const {issues, info} = await validator.validateBytes(Uint8Array.from(exported(t, args)));
        assert.deepEqual(issues.messages.filter(({severity}) => severity <= 1), []);
        assert.equal(info.animationCount, 1);
        assert.ok(info.totalTriangleCount > 1000);
    });
}

test('the camera has a key in every frame, and looks where it goes', t => {
    const {model, numbers} = opened(exported(t, ['--classic', 'torus', '--from', '1', '--to', '11', '--fps', '60']));
    const {channels, samplers} = model.animations[0];
    const keysOf = path => samplers[channels.find(({target}) => {
        return target.path === path && 'camera' in model.nodes[target.node];
    }).sampler];
    const seconds = numbers(keysOf('rotation').input);
    assert.deepEqual([seconds.length, seconds[0], seconds.at(-1)], [601, 0, 10]);

    const [positions, rotations] = ['translation', 'rotation'].map(path => numbers(keysOf(path).output));
    for (let key = 1; key < 600; key++) {
        const [x, y, z, w] = rotations.subarray(4 * key);
        const forward = [-2 * (x * z + w * y), -2 * (y * z - w * x), 2 * (x * x + y * y) - 1];
        const step = [0, 1, 2].map(axis => positions[3 * key + 3 + axis] - positions[3 * key - 3 + axis]);
        assertNear(step.reduce((sum, part, axis) => sum + part * forward[axis], 0) / Math.hypot(...step), 1, 0.02);
        assert.ok([x, y, z, w].reduce((sum, part, i) => sum + part * rotations[4 * key - 4 + i], 0) > 0.9);
    }
});

test('colours are linear, and materials are lit by a sun unless they glow', t => {
    const {model, numbers} = opened(exported(t, ['--classic', 'mobius', '--to', '1']));
    const [stars, planks] = model.meshes[0].primitives;
    assert.deepEqual([stars, planks].map(({material}) => 'extensions' in model.materials[material]), [true, false]);
    assert.ok('NORMAL' in planks.attributes);
    assert.equal(model.extensions.KHR_lights_punctual.lights[0].type, 'directional');
    const [red, , blue] = numbers(planks.attributes.COLOR_0, Uint16Array);
    // Wood is (205, 170, 124) in sRGB, where the ratio is 0.6.
    assertNear(blue / red, 0.34, 0.03);
});
