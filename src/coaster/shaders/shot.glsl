// What every shader begins with. Places are from the camera, in metres. Colours are mixed as sRGB, as in the flat picture.
precision highp float;

struct Lamp {
    vec4 place;  // And the radius of its ring.
    vec4 colour;
    vec4 levels;  // How far it keeps to the brightness of what it falls on; its own.
};

struct Finish {
    vec4 colour;
    vec4 snow;
    vec4 outline;
    vec4 traits;  // Glow; gloss; faceted; ruled, which is 2 if only in the shade.
};

// As ../uniforms.cpp writes it.
layout(std140) uniform Shot {
    vec4 right, up, forward;  // Each has how far off he is, as seen from above.
    vec4 lens;     // The scales across and upwards, and the scale and the shift of depth.
    vec4 picture;  // Its width and height and a 1080th of its shorter side, in pixels; the time.
    vec4 to_sun, sunlight, skylight, zenith, sky, horizon, glare;
    vec4 to_glare;  // And how far a glow covers what is behind it.
    vec4 air;       // Haze for each metre; the reach of trees; the swell; where the land has curved away.
    vec4 strata;    // The camera's height among them, how many there are to a metre, and their contrast.
    vec4 shadow_rows[3];
    vec4 rule_colour, rule_rows[2];
    Lamp lamps[4];
    Finish finishes[16];
};

vec3 sky_towards(vec3 way) {
    vec3 low = mix(horizon.rgb, sky.rgb, max(smoothstep(-0.02, 0.24, way.y), 0.7 * smoothstep(0.04, 0.5, -way.y)));
    float near = max(dot(way, to_glare.xyz), 0.0);
    near *= near * near;
    near *= near;
    float nearer = near * near * near;
    return mix(mix(low, zenith.rgb, smoothstep(0.1, 0.62, way.y)), glare.rgb, glare.a * (0.3 * near + 0.7 * nearer * nearer));
}

vec3 in_shadow_map(vec3 place) {
    vec4 point = vec4(place, 1);
    return vec3(dot(point, shadow_rows[0]), dot(point, shadow_rows[1]), dot(point, shadow_rows[2]));
}

#ifdef VERTEX
#define passed out

// From the camera to the mesh's origin. It is found in doubles, so that a long track does not jitter.
uniform vec3 offset;

// As ../mesh.hpp has them.
layout(location = 0) in vec4 position;  // And when it lights.
layout(location = 1) in vec4 colour;
layout(location = 2) in vec4 normal;
layout(location = 3) in vec4 details;  // Material, snow, shade and crispness.
const int chime = 0, gate = 1, tree = 2, lamp = 3, timber = 4;

int material() { return int(details.x * 255.0 + 0.5); }
float lit_for() { return picture.w - position.w + 0.002; }

vec3 placed() {
    vec3 place = position.xyz + offset;
    float range = length(place.xz);
    float beyond = max(range / air.w - 0.45, 0.0);
    place.y += air.z * max(place.y + 40.0, 0.0) * smoothstep(120.0, 420.0, range) - 1500.0 * beyond * beyond;
    // A post that may stand between the camera and him thins to a wire.
    if (material() == timber) place -= normal.xyz * (0.8 * details.y * (1.0 - smoothstep(0.55 * right.w, 0.85 * right.w, range)));
    if (material() == tree) place.y -= 16.0 * smoothstep(0.7 * air.y, air.y, range);
    return material() == gate && lit_for() >= 0.0 ? vec3(0, -1e6, 0) : place;
}

vec3 seen(vec3 place) { return vec3(dot(place, right.xyz), dot(place, up.xyz), dot(place, forward.xyz)); }
vec4 projected(vec3 place) { return vec4(seen(place) * lens.xyz + vec3(0, 0, lens.w), dot(place, forward.xyz)); }

// The colour of the air before a place, and how much that hides. Mist lies in the valleys.
vec4 haze_before(vec3 place) {
    float range = length(place);
    float thickness = 1.0 + 0.5 * smoothstep(10.0, 70.0, -place.y) - 0.7 * smoothstep(90.0, 260.0, -place.y) - 0.45 * smoothstep(0.0, 220.0, place.y);
    return vec4(sky_towards(place / range), 1.0 - exp(-max(range - 12.0, 0.0) * air.x * thickness));
}
#else
#define passed in
out vec4 pixel;
#endif
