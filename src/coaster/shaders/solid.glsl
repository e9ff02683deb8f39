// Whatever is solid, in the light.
passed vec3 place;
passed vec4 facing;  // And its shade.
passed vec4 own;     // Its colour, and its snow.
passed vec4 veil;
flat passed vec4 snow;
flat passed vec4 traits;

#ifdef VERTEX
void main() {
    Finish finish = finishes[material()];
    place = placed();
    facing = vec4(normal.xyz, details.z);
    own = vec4(mix(colour.rgb, finish.colour.rgb, finish.colour.a), details.y);
    snow = finish.snow;
    traits = finish.traits;
    if (material() == chime) {
        float age = lit_for();
        own.rgb = age < 0.0 ? mix(colour.rgb, snow.rgb, snow.a) : mix(colour.rgb, vec3(1), traits.x * exp(-9.0 * age));
        traits.x = age < 0.0 ? 0.6 : 0.92;
    }
    veil = haze_before(place);
    if (traits.y > 0.0) {
        vec3 way = normalize(place);
        vec3 mirrored = reflect(way, normal.xyz);
        float slant = 1.0 - abs(dot(way, normal.xyz));
        float glint = pow(max(dot(mirrored, to_glare.xyz), 0.0), 60.0) * glare.a;
        float shine = traits.y * (0.25 + 0.75 * slant * slant * slant) * (1.0 - veil.a);
        veil = vec4(mix(veil.rgb, sky_towards(mirrored) + glint, shine / (shine + veil.a + 1e-4)), veil.a + shine);
    }
    gl_Position = projected(place);
}
#else
uniform highp sampler2DShadow shadows;

float sun_on(vec3 way) {
    float lit = smoothstep(-0.12, 0.6, dot(way, to_sun.xyz)) * (1.0 - facing.w) * (1.0 - facing.w);
#ifdef SHADOWS
    vec3 at = in_shadow_map(place + 0.1 * way);
    float edge = smoothstep(0.75, 1.0, max(abs(at.x), max(abs(at.y), abs(at.z))));
    lit *= max(texture(shadows, 0.5 * at + 0.5), edge);
#endif
    return lit;
}

// Every other line fades as the distance doubles, so that they lie about as close at any distance.
float rule(vec4 row, float doublings) {
    float count = dot(vec4(place, 1), row);
    float thinning = exp2(-floor(doublings));
    float nearest = floor(count * thinning + 0.5);
    float away_px = abs(count * thinning - nearest) / max(fwidth(count) * thinning, 1e-9);
    float width_px = 1.25 * picture.z * (1.0 - mod(nearest, 2.0) * fract(doublings));
    return clamp(width_px + 0.5 - away_px, 0.0, min(2.0 * width_px, 1.0)) * step(1e-9, dot(row.xyz, row.xyz));
}

void main() {
    vec3 facet = normalize(cross(dFdx(place), dFdy(place)));
    vec3 way = normalize(mix(facing.xyz, facet, 0.75 * traits.z));
    float sun = sun_on(way);
    vec3 shaded = skylight.rgb * (0.86 + 0.2 * way.y - 0.14 * dot(way, forward.xyz) + 0.24 * dot(way.zx, vec2(to_sun.x, -to_sun.z)));
    vec3 light = mix(shaded, sunlight.rgb, sun) * (1.0 - 0.7 * facing.w);
    float cover = clamp((own.a - 0.5) / (fwidth(own.a) + 1e-4) + 0.5, 0.0, 1.0) * snow.a;
    // Bare rock has strata.
    float height = (place.y + strata.x) * strata.y + 0.4 * facing.x;
    float layer = clamp((abs(fract(height) - 0.5) + 0.5 * abs(fract(height * 0.25) - 0.5) - 0.37) / (fwidth(height) + 0.01), -1.0, 1.0);
    vec3 colour = mix(own.rgb * (1.0 + strata.z * layer * min(traits.w, 1.0)), snow.rgb, cover) * mix(light, vec3(1), traits.x);
#ifdef RULED
    float doublings = log2(max(length(place) / 9.0, 1.0));
    float ruled = max(rule(rule_rows[0], doublings), rule(rule_rows[1], doublings));
    colour = mix(colour, rule_colour.rgb, ruled * rule_colour.a * (traits.w > 1.5 ? smoothstep(0.3, 0.15, sun) : traits.w));
#endif
    float level = dot(colour, vec3(0.3, 0.59, 0.11));
    for (int i = 0; i < 4; ++i) {
        float away = distance(place, lamps[i].place.xyz);
        float pool = max(1.0 - away / 11.0, 0.0);
        float ring = max(1.0 - abs(away - lamps[i].place.w) / (0.3 + 0.08 * away), 0.0);
        vec3 tint = lamps[i].colour.rgb + lamps[i].levels.x * (level - lamps[i].levels.y);
        colour = mix(colour, tint, lamps[i].colour.a * (1.0 - traits.x) * min(pool * pool + ring * ring, 1.0));
    }
    pixel = vec4(mix(colour, veil.rgb, clamp(veil.a, 0.0, 1.0)), 1);
}
#endif
