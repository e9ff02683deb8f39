#include "coaster/country/patch.hpp"

#include "scene/easing.hpp"

namespace sledsong::coaster {
namespace {

/// It lies where the land is gentle, and on the heights.
double snow_on(const Ground& ground, Vec3 normal) {
    const Vec2 place = from_above(ground.at);
    const double drifts = 0.6 * land_noise(place * (1.0 / 41), 7) + 0.4 * land_noise(place * (1.0 / 13), 8) - 0.5;
    const double lowland = scene::ease(150, 420, ground.away_m) * scene::ease(130, 50, ground.relief_m);
    return 0.5 + 1.5 * (normal.y - 0.73) + (0.45 + 1.6 * (1 - normal.y)) * drifts +
           0.5 * scene::ease(110, 210, ground.relief_m) - 0.3 * lowland - ground.shade;
}

}  // namespace

Patch::Patch(const Landscape& landscape, const Box& square)
    : cells_(square.size().x > 300 ? 16 : 12),
      cell_m_(square.size().x / cells_),
      corner_(square.low),
      survey_(landscape.survey(square.grown(2 * cell_m_))) {
    for (int row = -1; row <= cells_ + 1; ++row) {
        for (int column = -1; column <= cells_ + 1; ++column) {
            // Corners stray from the grid, so that it does not show, but keep to the square's edges.
            math::Random random = chances_at(column, row);
            const double across = column % cells_ == 0 ? 0 : random.between(-0.3, 0.3);
            const double down = row % cells_ == 0 ? 0 : random.between(-0.3, 0.3);
            grounds_.push_back(survey_.ground_at(corner_ + Vec2{column + across, row + down} * cell_m_));
        }
    }
}

math::Random Patch::chances_at(int column, int row) const {
    return math::Random(math::nearest_whole(corner_.x + column * cell_m_))
        .branch(math::nearest_whole(corner_.y + row * cell_m_));
}

Vec3 Patch::normal_at(int column, int row) const {
    return normalised(
        cross(at(column, row + 1).at - at(column, row - 1).at, at(column + 1, row).at - at(column - 1, row).at));
}

void add_ground(Mesh& mesh, const Patch& patch, const Paints& paints) {
    const int cells = patch.cells();
    const auto add = [&](int column, int row, Material material, double down_m) {
        const Ground& ground = patch.at(column, row);
        const Vec3 normal = patch.normal_at(column, row);
        return add_vertex(mesh, ground.at - upwards * down_m, normal,
                          paints.of(material, snow_on(ground, normal), 0.8 * ground.shade));
    };
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            const std::uint32_t d = add(column, row, Material::land, 0);
            if (row == 0 || column == 0) continue;
            const std::uint32_t a = d - cells - 2;
            const std::uint32_t b = a + 1;
            const std::uint32_t c = d - 1;
            // The more level diagonal keeps a ridge sharp.
            const auto rise = [&](std::uint32_t from, std::uint32_t to) {
                return std::abs(mesh.vertices[from].position[1] - mesh.vertices[to].position[1]);
            };
            const auto corners = rise(a, d) < rise(b, c) ? std::array{a, c, d, a, d, b} : std::array{a, c, b, b, c, d};
            mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
        }
    }
    for (int step = 0; step <= 4 * cells; ++step) {
        const int column = std::clamp(std::min(step, 3 * cells - step), 0, cells);
        const int row = std::clamp(std::min(step - cells, 4 * cells - step), 0, cells);
        const std::uint32_t top = add(column, row, Material::hem, 0);
        add(column, row, Material::hem, 1.5 * patch.cell_m());
        if (step > 0) mesh.indices.insert(mesh.indices.end(), {top - 2, top, top + 1, top - 2, top + 1, top - 1});
    }
}

}  // namespace sledsong::coaster
