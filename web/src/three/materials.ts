// The core has lit every colour already, in sRGB. three.js's own materials would convert it, and curve the fog.

import {AdditiveBlending, DoubleSide, RawShaderMaterial, type ShaderMaterialParameters, Uniform, Vector2, Vector3} from 'three';

const vertexShader = `
    uniform mat4 modelViewMatrix, projectionMatrix;
    attribute vec3 position;
    attribute vec4 colour;
    varying vec4 lit;
    varying float depth;
    void main() {
        vec4 seen = modelViewMatrix * vec4(position, 1.0);
        lit = colour;
        depth = -seen.z;
        gl_Position = projectionMatrix * seen;
        #ifdef STARS
        gl_Position.z = 0.0; // Never clipped, however far.
        #endif
    }`;

const fragmentShader = `
    precision highp float;
    uniform vec3 sky;
    uniform vec2 fogDepths;
    varying vec4 lit;
    varying float depth;
    void main() {
        float fog = clamp((depth - fogDepths.x) / max(fogDepths.y - fogDepths.x, 1e-6), 0.0, 1.0);
        #if defined(STARS)
        gl_FragColor = vec4(lit.rgb, 1.0);
        #elif defined(GLOW)
        gl_FragColor = vec4(lit.rgb, lit.a * (1.0 - fog));
        #else
        gl_FragColor = vec4(mix(lit.rgb, sky, fog), 1.0);
        #endif
    }`;

export class Materials {
    readonly sky = new Vector3();
    /** Where the fog starts, and where it hides everything. */
    readonly fogDepths = new Vector2();
    readonly stars = this.#make({defines: {STARS: true}, depthTest: false, depthWrite: false});
    readonly solid = this.#make({});
    readonly glow = this.#make({defines: {GLOW: true}, transparent: true, blending: AdditiveBlending, depthWrite: false});

    #make(parameters: ShaderMaterialParameters): RawShaderMaterial {
        const uniforms = {sky: new Uniform(this.sky), fogDepths: new Uniform(this.fogDepths)};
        return new RawShaderMaterial({vertexShader, fragmentShader, uniforms, side: DoubleSide, ...parameters});
    }
}
