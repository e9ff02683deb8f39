// What is translucent. With FAR it is in the sky, behind all else.
passed vec4 tint;
passed vec3 spot;  // The place in its disc, and its crispness.

#ifdef VERTEX
void main() {
    vec3 place = position.xyz + offset;
    tint = colour;
    spot = material() == lamp ? vec3(normal.xy, details.w) : vec3(0, 0, 1);
#ifdef FAR
    gl_Position = projected(place).xyww * vec4(1, 1, 0.999999, 1);
#else
    gl_Position = projected(placed());
    tint.a *= 1.0 - 0.8 * haze_before(place).a;
#endif
}
#else
void main() {
    float away = length(spot.xy);
    float left = max(1.0 - away, 0.0);
    float alpha = tint.a * mix(left * left * (1.0 + away), min(left / (fwidth(away) + 1e-4), 1.0), spot.z);
#ifdef FAR
    pixel = vec4(tint.rgb, 1) * alpha;
#else
    pixel = vec4(tint.rgb, max(to_glare.w, spot.z)) * alpha;
#endif
}
#endif
