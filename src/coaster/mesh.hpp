#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "math/colour.hpp"
#include "math/vec3.hpp"

namespace sledsong::coaster {

/// What a surface is made of. The light gives each a `Finish`. shaders/shot.glsl knows the first five by number.
enum class Material : std::uint8_t {
    chime,  ///< Pale until its time, when it flashes, and then alight.
    gate,   ///< Alight until its time, and then gone.
    tree,
    lamp,
    timber,
    paint,
    steel,
    cloth,
    crystal,
    land,
    hem,  ///< Hangs from the edge of a piece of land, to close the cracks between pieces.
    rock,
    water,
    wall,
    window,
    cloud,
};
inline constexpr std::size_t material_count = 16;

/// As the shaders take it.
struct Vertex {
    std::array<float, 3> position{};
    float lit_seconds = 0;
    /// Where the theme colours its material, this is the colour that it has when he passes.
    Colour colour;
    /// In 127ths. In what glows, the first two are the place in a disc that fades towards its edge.
    std::array<std::int8_t, 4> normal{};
    Material material = Material::paint;
    std::uint8_t snow = 0;   ///< It lies where this is over half. A post has its radius here, in 255ths of a metre.
    std::uint8_t shade = 0;  ///< How far it is shut in, as in a cave.
    std::uint8_t crisp = 0;  ///< In what glows, how little the disc fades.
};
static_assert(sizeof(Vertex) == 28);

/// Triangles, each anticlockwise from outside. Lengths are in metres.
struct Mesh {
    Vec3 origin;  ///< Added to every position, so that floats are fine enough on a long track.
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    /// Empties it, and keeps its memory.
    void start(Vec3 at) {
        origin = at;
        vertices.clear();
        indices.clear();
    }

    Vec3 place_of(const Vertex& vertex) const {
        return origin + Vec3{vertex.position[0], vertex.position[1], vertex.position[2]};
    }
};

inline Vec3 normal_of(const Vertex& vertex) {
    return Vec3{1.0 * vertex.normal[0], 1.0 * vertex.normal[1], 1.0 * vertex.normal[2]} * (1.0 / 127);
}

}  // namespace sledsong::coaster
