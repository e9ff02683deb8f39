// Whatever is solid, as the sun sees it.
#ifdef VERTEX
void main() { gl_Position = vec4(in_shadow_map(placed()), 1); }
#else
void main() { pixel = vec4(0); }
#endif
