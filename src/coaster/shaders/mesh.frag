#version 300 es
precision highp float;

uniform vec3 fog_colour;
// The depth at which the fog starts, and the share of it that each unit beyond adds.
uniform vec2 fog;

in vec4 lit;
in float depth;
out vec4 pixel;

void main() {
    pixel = vec4(mix(lit.rgb, fog_colour, clamp((depth - fog.x) * fog.y, 0.0, 1.0)), lit.a);
}
