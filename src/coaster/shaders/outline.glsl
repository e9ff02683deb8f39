// The far faces of what is solid, pushed out a little, so that they show round it.
passed vec3 ink;

#ifdef VERTEX
void main() {
    vec4 outline = finishes[material()].outline;
    vec3 place = placed();
    // A little further off, or it would show through between near faces too.
    place += normalize(place) * (0.03 + 0.008 * length(place));
    vec4 haze = haze_before(place);
    vec4 at = projected(place);
    vec4 beside = projected(place + normal.xyz * (0.01 * length(place)));
    vec2 outwards = (beside.xy * at.w - at.xy * beside.w) * picture.xy;
    // Under a pixel wide, it would break into dashes.
    float width_px = max(2.6 * picture.z * outline.a * clamp(30.0 / length(place), 0.6, 1.0), 0.95);
    ink = mix(outline.rgb, haze.rgb, 0.8 * haze.a);
    at.xy += outwards / (length(outwards) + 1e-9) * (2.0 * width_px * at.w) / picture.xy;
    gl_Position = outline.a > 0.0 ? at : vec4(0, 0, -2, 1);
}
#else
void main() { pixel = vec4(ink, 1); }
#endif
