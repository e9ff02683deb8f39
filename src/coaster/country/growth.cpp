// What stands on the land.

#include "coaster/country/patch.hpp"
#include "coaster/glows.hpp"
#include "scene/easing.hpp"

namespace sledsong::coaster {
namespace {

Axes upright_at(Vec3 foot, math::Random& random) {
    return {foot, at_height(math::direction(random.between(0, math::full_turn))), upwards};
}

/// Snow lies on its upper part. It is closed underneath only where that may be seen.
void add_bough(Mesh& mesh, const Axes& foot, Vec2 size_m, int sides, bool closed, const Paints& paints) {
    const std::uint32_t tip =
        add_vertex(mesh, foot.at(0, size_m.y, 0), upwards, paints.of(Material::tree, closed ? 1 : 0.7));
    for (int side = 0; side < sides; ++side) {
        const Vec3 out = spoke_of({{}, upwards, foot.forward}, 1.0 * side / sides);
        add_vertex(mesh, foot.origin + out * size_m.x, out, paints.of(Material::tree, 0.3 * (side % 2)));
    }
    for (std::uint32_t side = 0; side < static_cast<std::uint32_t>(sides); ++side) {
        const std::uint32_t next = tip + 1 + (side + 1) % sides;
        mesh.indices.insert(mesh.indices.end(), {tip, tip + 1 + side, next});
        if (closed && side > 0 && next > tip + 1)
            mesh.indices.insert(mesh.indices.end(), {tip + 1, next, tip + 1 + side});
    }
}

void add_fir(Mesh& mesh, const Axes& foot, double height_m, bool near, const Paints& paints) {
    if (!near) return add_bough(mesh, foot.moved(0, -1, 0), {0.3 * height_m, height_m + 1}, 5, false, paints);
    add_rod(mesh, foot.at(0, -1.5, 0), foot.at(0, 0.2 * height_m, 0), 0.04 * height_m, paints.of(Material::tree), 3);
    for (const double tier : {0.0, 1.0, 2.0}) {
        add_bough(mesh, foot.moved(0, (0.12 + 0.24 * tier) * height_m, 0),
                  Vec2{0.28 - 0.06 * tier, 0.5 - 0.05 * tier} * height_m, 6, true, paints);
    }
}

/// A boulder or, if it is tall, a needle of rock.
void add_stone(Mesh& mesh, const Axes& foot, Vec2 size_m, const Paints& paints, math::Random& random) {
    constexpr int sides = 6;
    constexpr std::array<Vec2, 5> profile{{{1.1, -0.3}, {1, 0.25}, {0.66, 0.62}, {0.45, 0.95}, {0, 1}}};
    for (const Vec2 level : profile) {
        for (int side = 0; side < sides; ++side) {
            const Vec3 out = spoke_of({{}, upwards, foot.forward}, 1.0 * side / sides);
            const double radius_m = level.x * size_m.x * random.between(0.75, 1.1);
            add_vertex(mesh, foot.at(0, level.y * size_m.y, 0) + out * radius_m,
                       normalised(out * level.x + upwards * std::max(0.0, level.y - 0.6)),
                       paints.of(Material::rock, 0.75 * level.y - 0.12));
        }
    }
    join_rows(mesh, profile.size(), sides);
}

void add_windows(Mesh& mesh, const Axes& block, Vec3 half, Vec2 gap_m, const Paints& paints, math::Random& random) {
    for (const Vec3 out : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}}) {
        const Vec3 across = block.along({out.z, 0, out.x});
        const Vec3 wall = block.origin + block.along({out.x * (half.x + 0.1), 0, out.z * (half.z + 0.1)});
        const int columns = std::max(1, static_cast<int>(2 * (out.x == 0 ? half.x : half.z) / gap_m.x));
        const int rows = std::max(1, static_cast<int>(2 * half.y / gap_m.y));
        for (int pane = 0; pane < columns * rows; ++pane) {
            if (!random.chance(rows > 1 ? 0.42 : 0.8)) continue;
            const int row = pane / columns;
            const Vec3 middle = wall + across * (gap_m.x * (pane % columns - (columns - 1) / 2.0)) +
                                upwards * (gap_m.y * (row - (rows - 1) / 2.0));
            const Vec3 u = across * (0.26 * gap_m.x);
            const Vec3 v = upwards * (0.17 * gap_m.y);
            add_face(mesh, std::array{middle - u - v, middle + u - v, middle + u + v, middle - u + v}, block.along(out),
                     paints.of(Material::window));
        }
    }
}

void add_house(Mesh& mesh, const Axes& foot, const Paints& paints, math::Random& random) {
    const double half_m = random.between(2.3, 3);
    const double long_m = random.between(3, 4.6);
    add_box(mesh, foot.moved(0, 0.6, 0), {half_m, 3, long_m}, paints.of(Material::wall));
    add_windows(mesh, foot.moved(0, 2.2, 0), {half_m, 1.5, long_m}, {2.2, 3.4}, paints, random);
    for (const double side : {-1.0, 1.0}) {
        const Axes slope =
            axes_along(foot.at(side * 0.6 * half_m, 3.6 + 0.42 * half_m, 0), foot.forward, foot.along({side, 1.05, 0}));
        add_box(mesh, slope, {0.88 * half_m, 0.2, long_m + 0.6}, paints.of(Material::wall, 1));
        const Axes gable = foot.moved(0, 3.6, side * long_m);
        add_face(mesh, std::array{gable.at(-half_m, 0, 0), gable.at(half_m, 0, 0), gable.at(0, 0.95 * half_m, 0)},
                 foot.forward * side, paints.of(Material::wall));
    }
}

/// Calls `visit` with a place in about every so many square metres, which lies on an edge of the patch's facets.
void scatter_over(const Patch& patch, double every_m2, std::uint64_t seed, const auto& visit) {
    for (int row = 0; row < patch.cells(); ++row) {
        for (int column = 0; column < patch.cells(); ++column) {
            math::Random random = patch.chances_at(column, row).branch(seed);
            const auto count = static_cast<int>(patch.cell_m() * patch.cell_m() / every_m2 + random.share());
            for (int i = 0; i < std::min(count, 4); ++i) {
                Ground ground = patch.at(column, row);
                const Vec3 next = patch.at(column + i % 2, row + 1 - i % 2).at;
                ground.at = between(ground.at, next, random.share());
                visit(ground, patch.normal_at(column, row), random);
            }
        }
    }
}

}  // namespace

void add_crystals(Mesh& mesh, Vec3 foot, Vec3 out, double size_m, Colour colour, math::Random& random) {
    for (const double size : {1.0, 0.65, 0.45}) {
        const Vec3 way = normalised(out + any_direction(random) * (1.15 - size));
        const Axes axes{foot + way * (0.2 * size * size_m), square_to(way, {1, 0, 0}), way};
        add_gem(mesh, axes, 0.24 * size * size_m, 0.75 * size * size_m, {colour, Material::crystal});
    }
}

void add_growth(Mesh& mesh, const Patch& patch, const Country& country, const Paints& paints) {
    const Survey& survey = patch.survey();
    const bool near = patch.cell_m() < 6;
    scatter_over(patch, near ? 55 : 110, 1, [&](const Ground& ground, Vec3 normal, math::Random& random) {
        const double grove =
            scene::ease(0.62, 0.34, land_noise(from_above(ground.at) * (1.0 / 48), 9) - 0.3 * ground.woods + 0.2);
        const double height_m = random.between(5, 10) * (near ? 1 : 1.25);
        if (random.chance(ground.woods * (0.08 + grove)) && normal.y > 0.6 && ground.away_m > 4.5 &&
            ground.relief_m < 120 && survey.has_room(ground.at, 0.25 * height_m, height_m))
            add_fir(mesh, upright_at(ground.at, random), height_m, near, paints);
    });
    scatter_over(patch, near ? 520 : 2600, 2, [&](const Ground& ground, Vec3, math::Random& random) {
        const bool needle = country.almanac.region_at(ground.frame).relief == theme::Kind::mesas;
        const double width_m = random.between(0.8, 2.2) * (needle ? 1.5 : 1);
        const Vec2 size_m{width_m, width_m * (needle ? random.between(3, 6.5) : 1.1)};
        if ((near || needle) && survey.has_room(ground.at, size_m.x, size_m.y))
            add_stone(mesh, upright_at(ground.at, random), size_m, paints, random);
    });
    scatter_over(patch, 420, 3, [&](const Ground& ground, Vec3 normal, math::Random& random) {
        const Colour colour = paints.palette().of_pitch(static_cast<int>(random.next() % 12));
        if (ground.away_m < 17 && survey.has_room(ground.at, 0, 0.6))
            add_crystals(mesh, ground.at, normal, random.between(1.1, 2), colour, random);
    });
    scatter_over(patch, 900, 4, [&](const Ground& ground, Vec3 normal, math::Random& random) {
        if (country.almanac.region_at(ground.frame).has_village && normal.y > 0.86 && ground.away_m < 190 &&
            land_noise(from_above(ground.at) * (1.0 / 70), 11) > 0.4 && survey.has_room(ground.at, 6, 8))
            add_house(mesh, upright_at(ground.at, random), paints, random);
    });
}

void add_landmarks(Mesh& mesh, const Patch& patch, const Country& country, const Paints& paints) {
    scatter_over(patch, 3400, 5, [&](const Ground& ground, Vec3, math::Random& random) {
        if (country.almanac.region_at(ground.frame).relief != theme::Kind::city || ground.away_m > 330) return;
        const double width_m = random.between(5, 10);
        const double height_m = random.between(18, 42) * (1 + ground.away_m / 110);
        if (!patch.survey().has_room(ground.at, 1.5 * width_m, height_m)) return;
        const Axes block{ground.at + upwards * (height_m / 2 - 4)};
        const Vec3 half{width_m, height_m / 2 + 4, width_m};
        add_box(mesh, block, half, paints.of(Material::wall));
        add_windows(mesh, block, half, Vec2{3.2, 4} * (1 + ground.away_m / 160), paints, random);
    });
    scatter_over(patch, 90'000, 6, [&](const Ground& ground, Vec3, math::Random& random) {
        if (!country.almanac.region_at(ground.frame).has_clouds || ground.away_m < 60) return;
        const Axes middle =
            upright_at(ground.at + upwards * (random.between(130, 230) - 0.6 * ground.relief_m), random);
        const double size_m = random.between(16, 30);
        for (const double along : {-1.2, 0.0, 1.1, 2.0}) {
            const double radius_m = size_m * (1 - 0.24 * std::abs(along));
            add_ball(mesh, middle.moved(random.wobble() * 10, 0.25 * radius_m, along * size_m),
                     {radius_m, 0.45 * radius_m, 1.2 * radius_m}, 8, paints.of(Material::cloud));
        }
    });
}

}  // namespace sledsong::coaster
