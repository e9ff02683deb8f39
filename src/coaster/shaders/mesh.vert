#version 300 es

// From the camera to the mesh's origin. It is found in doubles, so that a long track does not jitter.
uniform vec3 offset;
// Its columns are the camera's right, up and forward.
uniform mat3 axes;
// The scales across and upwards, and then the scale and the shift of depth.
uniform vec4 lens;

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;
out vec4 lit;
out float depth;

void main() {
    vec3 seen = (position + offset) * axes;
    lit = colour;
    depth = seen.z;
    gl_Position = vec4(seen * lens.xyz + vec3(0, 0, lens.w), depth);
}
