// Cuts the land into chunks.

#include <set>

#include "coaster/country/patch.hpp"
#include "scene/noise.hpp"

namespace sledsong::coaster {
namespace {

constexpr double widest_patch_m = 768;
constexpr double narrowest_patch_m = 48;
constexpr double land_reach_m = 1150;

/// A patch is cut in four while the camera is nearer than so many times its width.
constexpr double splitting_widths = 3.6;

struct Extent {
    Vec3 centre;
    double radius = 0;
    int frame = 0;
};

Extent extent_of(const Landscape& landscape, const Box& square) {
    const Survey survey = landscape.survey(square);
    const double width_m = square.size().x;
    Box heights;
    for (const double across : {0.0, 0.5, 1.0}) {
        for (const double down : {0.0, 0.5, 1.0})
            heights.include(Vec2{0, survey.ground_at(square.low + Vec2{across, down} * width_m).at.y});
    }
    return {at_height(square.centre(), heights.centre().y),
            length(Vec2{0.72 * width_m, heights.size().y / 2 + 0.3 * width_m + 14}),
            survey.ground_at(square.centre()).frame};
}

void add_patches(std::vector<Chunk>& chunks, const Country& country, const Box& square, Chunk::Range within) {
    const double width_m = square.size().x;
    const Extent extent = extent_of(country.landscape, square);
    const auto building = [&country, square, frame = extent.frame](auto add) {
        return [&country, square, frame, add](Mesh& mesh) {
            add(mesh, Patch(country.landscape, square), country, country.paints_at(frame));
        };
    };
    const bool splits = width_m > narrowest_patch_m && country.landscape.is_near_track(square, 0.3 * width_m);
    const double splitting_m = splits ? splitting_widths * width_m : 0;
    const auto ground = [](Mesh& mesh, const Patch& patch, const Country&, const Paints& paints) {
        add_ground(mesh, patch, paints);
    };
    chunks.push_back({.centre = extent.centre,
                      .radius = extent.radius,
                      .build = building(ground),
                      .casts_shadow = false,
                      .ranges = {{{extent.centre, splitting_m}, within}}});
    if (width_m == 192 || (!splits && width_m > 192)) {
        chunks.push_back({.centre = extent.centre + upwards * 80,
                          .radius = extent.radius + 160,
                          .build = building(add_landmarks),
                          .casts_shadow = false});
    }
    if (!splits) {
        if (width_m <= 192) chunks.push_back({extent.centre, extent.radius, building(add_growth), width_m < 100, true});
        return;
    }
    for (const Vec2 quarter : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        const Vec2 low = square.low + quarter * (width_m / 2);
        add_patches(chunks, country, {low, low + square.size() * 0.5}, {extent.centre, 0, splitting_m});
    }
}

void add_water(Mesh& mesh, const Lake& lake, const Paints& paints) {
    constexpr int rings = 16;
    constexpr int sides = 56;
    math::Random random(1);
    for (int ring = 0; ring <= rings; ++ring) {
        for (int side = 0; side < sides; ++side) {
            const Vec2 out = math::direction(math::full_turn * side / sides) * (lake.radius_m * ring / rings);
            const double ripple = 0.03 * random.wobble();
            add_vertex(mesh, lake.centre + at_height(out), normalised({ripple, 1, 0.03 * random.wobble()}),
                       paints.of(Material::water));
        }
    }
    join_rows(mesh, rings + 1, sides);
}

}  // namespace

void add_land(std::vector<Chunk>& chunks, const Country& country) {
    std::set<std::pair<std::int64_t, std::int64_t>> squares;
    for (const Footing& milestone : country.landscape.milestones()) {
        const Box reach = box_round(milestone.at, milestone.at).grown(land_reach_m);
        const auto square_of = [](double metres) { return scene::cell_of(metres / widest_patch_m); };
        for (std::int64_t x = square_of(reach.low.x); x <= square_of(reach.high.x); ++x) {
            for (std::int64_t z = square_of(reach.low.y); z <= square_of(reach.high.y); ++z) squares.emplace(x, z);
        }
    }
    for (const auto& [x, z] : squares) {
        const Vec2 low = Vec2{static_cast<double>(x), static_cast<double>(z)} * widest_patch_m;
        add_patches(chunks, country, {low, low + Vec2{widest_patch_m, widest_patch_m}}, {at_height(low)});
    }
    for (const Lake& lake : country.landscape.lakes()) {
        const auto build = [&country, lake](Mesh& mesh) {
            const Vec2 middle = from_above(lake.centre);
            add_water(mesh, lake,
                      country.paints_at(country.landscape.survey({middle, middle}).ground_at(middle).frame));
        };
        chunks.push_back({lake.centre, lake.radius_m, build, false});
    }
}

}  // namespace sledsong::coaster
