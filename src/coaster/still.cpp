#include "coaster/still.hpp"

#include "coaster/shapes.hpp"
#include "scene/easing.hpp"

namespace sledsong::coaster {

Colour Light::sky_at(double rise) const {
    const Colour low =
        mix(horizon, sky, std::max(scene::ease(-0.02, 0.24, rise), 0.7 * scene::ease(-0.04, -0.5, rise)));
    return mix(low, zenith, scene::ease(0.1, 0.62, rise));
}

Mesh still_sky_of(const View& view) {
    constexpr int bands = 24;
    constexpr int sides = 16;
    Mesh mesh;
    for (int band = 0; band <= bands; ++band) {
        const Vec2 rise = math::direction(math::pi * band / bands);
        for (int side = 0; side < sides; ++side) {
            const Vec3 out = upwards * rise.x + spoke_of({{}, upwards, {1, 0, 0}}, 1.0 * side / sides) * rise.y;
            add_vertex(mesh, out * 105, -out, {view.light.sky_at(rise.x), Material::lamp});
        }
    }
    join_rows(mesh, bands + 1, sides);
    for (const std::uint32_t index : view.sky.indices) {
        // The rest are discs, which only the shaders can cut out.
        if (view.sky.vertices[index].material != Material::paint) continue;
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        mesh.vertices.emplace_back(view.sky.vertices[index]).material = Material::lamp;
    }
    for (Vertex& vertex : mesh.vertices) vertex.crisp = 255;
    return mesh;
}

}  // namespace sledsong::coaster
