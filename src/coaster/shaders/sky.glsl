// One triangle, which fills what nothing solid does.
passed vec3 way;

#ifdef VERTEX
void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1);
    way = forward.xyz + right.xyz * corner.x / lens.x + up.xyz * corner.y / lens.y;
    gl_Position = vec4(corner, 1, 1);
}
#else
void main() { pixel = vec4(sky_towards(normalize(way)), 1); }
#endif
