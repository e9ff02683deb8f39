#include "coaster/rider/decks.hpp"

#include <map>

#include "coaster/rider/plane.hpp"
#include "scene/noise.hpp"

namespace sledsong::coaster {
namespace {

constexpr double half_timber_px = 7;
constexpr double thickness_px = 1.8;
constexpr double tallest_trestle_m = 90;
constexpr double fine_within_m = 90;

/// Of its face, in the flat.
Axes top_of(const Plank& plank) {
    const Vec2 heading = scene::unit(plank.to - plank.from);
    return {in_space(scene::mix(plank.from, plank.to, 0.5)), in_space(heading), in_space(-quarter_turn(heading))};
}

double half_width_px(const Plank& plank) { return plank.kind >= Plank::Kind::pad ? half_deck_px : half_timber_px; }

Surface surface_of(const Plank& plank, const Paints& paints) {
    const theme::Palette& palette = paints.palette();
    switch (plank.kind) {
    case Plank::Kind::pad:
    case Plank::Kind::quick_pad: return {palette.of_pitch(plank.hue), Material::chime, plank.frame / frames_per_second};
    case Plank::Kind::painted: return {palette.of_layer(plank.colour)};
    case Plank::Kind::scenery: return {plank.colour.alpha > 0 ? palette.of_scenery(plank.colour) : palette.ink};
    default: return paints.of(Material::timber, 0, 0.2 * math::Random(scene::cell_of(plank.from.x)).share());
    }
}

void add_plank(Mesh& flat, const Plank& plank, const Paints& paints, bool fine) {
    const Surface surface = surface_of(plank, paints);
    if (plank.kind == Plank::Kind::scenery) {
        constexpr double z = -half_deck_px - 4;
        return add_rod(flat, in_space(plank.from, z), in_space(plank.to, z), std::max(0.9, 0.8 * plank.width), surface,
                       4);
    }
    if (plank.kind == Plank::Kind::rim)
        return add_rod(flat, in_space(plank.from, -half_deck_px - 1), in_space(plank.to, -half_deck_px - 1), 1.3,
                       paints.of(Material::timber), 5);
    const Axes top = top_of(plank);
    const double half_px = length(plank.to - plank.from) / 2;
    if (plank.kind == Plank::Kind::quick_pad && fine) {
        // It is a ladder, since slabs would flash as they went by.
        add_box(flat, top.moved(0, -0.4, 0), {half_deck_px - 0.9, 0.25, 0.45}, surface);
        for (const double side : {-1.0, 1.0})
            add_box(flat, top.moved(side * (half_deck_px - 0.6), -0.6, 0), {0.6, 0.6, half_px + 0.05}, surface);
        return;
    }
    const double gap_px = fine ? std::min(0.2 * half_px, plank.kind == Plank::Kind::pad ? 0.3 : 0.6) : 0;
    add_box(flat, top.moved(0, -thickness_px / 2, 0), {half_width_px(plank), thickness_px / 2, half_px - gap_px},
            surface);
    // Two beams carry the planks.
    for (const double side : {-5.5, 5.5}) {
        const Axes middle = top.moved(side, -thickness_px - 0.8, 0);
        if (fine)
            add_tube(flat, middle.moved(0, 0, -half_px - 0.1), middle.moved(0, 0, half_px + 0.1), 1.1, 4,
                     paints.of(Material::timber, 0, 0.45));
    }
}

/// There is none under what is steep, or over his way, where it would stand between him and the cameras.
void add_trestle(Mesh& mesh, const Plank& plank, const Bend& bend, const Country& country, const Survey& survey,
                 const Paints& paints) {
    const Axes top = bend.axes_at(plank.pass, on_track(top_of(plank).at(0, -thickness_px - 1, 0)));
    const double height_m = top.origin.y - survey.ground_at(from_above(top.origin)).at.y;
    if (height_m > tallest_trestle_m || height_m < 0 || top_of(plank).up.y < 0.35) return;
    for (int down_m = 2; down_m < height_m; down_m += 2) {
        if (country.is_ridden_near(top.at(0, -down_m, 0), 2.6 + 0.1 * down_m, plank.frame)) return;
    }
    const auto leg_at = [&](double side, double down_m) { return top.at(side * (0.85 + 0.085 * down_m), -down_m, 0); };
    const double radius_m = 0.06 + 0.002 * height_m;
    for (const double side : {-1.0, 1.0})
        add_rod(mesh, leg_at(side, 0), leg_at(side, height_m + 3), radius_m, paints.of_post(radius_m), 4);
    add_rod(mesh, leg_at(-1, 0), leg_at(1, 0), radius_m, paints.of_post(radius_m), 4);
    double side = 1;
    for (double down_m = 0.3; down_m < height_m - 0.8; down_m += 1.6 + 0.25 * down_m) {
        const double next_m = down_m + 1.6 + 0.25 * down_m;
        add_rod(mesh, leg_at(side, down_m), leg_at(-side, next_m), 0.6 * radius_m, paints.of_post(0.6 * radius_m), 3);
        side = -side;
    }
}

void add_planks(Mesh& mesh, std::span<const Plank* const> planks, const Bend& bend, const Country& country, bool fine) {
    const Paints paints = country.paints_at(planks.front()->frame);
    Mesh flat{.origin = in_space(planks.front()->from)};
    Box box;
    for (const Plank* plank : planks) {
        add_plank(flat, *plank, paints, fine);
        box.include(from_above(bend.place_of(plank->pass, plank->from)));
    }
    bend.carry(planks.front()->pass, flat, mesh);
    const Survey survey = country.landscape.survey(box.grown(2));
    // Where the track is steep their feet would crowd into a wall.
    std::vector<double> xs_px;
    for (const Plank* plank : planks) {
        const auto crowds = [&](double x) { return std::abs(x - plank->from.x) < 34; };
        if (!plank->has_trestle || std::ranges::any_of(xs_px, crowds)) continue;
        xs_px.push_back(plank->from.x);
        add_trestle(mesh, *plank, bend, country, survey, paints);
    }
}

}  // namespace

Slab slab_of(const Plank& plank, const Bend& bend) {
    const Axes from = bend.axes_at(plank.pass, plank.from);
    return {from.origin, bend.place_of(plank.pass, plank.to), from.right() * (half_width_px(plank) * metres_per_px)};
}

void lay_planks(std::vector<Chunk>& chunks, std::span<const Plank> planks, const Bend& bend, const Country& country) {
    constexpr double cell_px = 320;
    std::map<std::tuple<std::size_t, double, double>, std::vector<const Plank*>> cells;
    for (const Plank& plank : planks)
        cells[{plank.pass, std::floor(plank.from.x / cell_px), std::floor(plank.from.y / cell_px)}].push_back(&plank);
    for (const auto& [cell, own] : cells) {
        const Vec3 centre =
            bend.place_of(std::get<0>(cell), Vec2{std::get<1>(cell) + 0.5, std::get<2>(cell) + 0.5} * cell_px);
        double radius = 0;
        for (const Plank* plank : own) {
            for (const Vec2 end : {plank->from, plank->to})
                radius = std::max(radius, length(bend.place_of(plank->pass, end) - centre));
        }
        for (const bool fine : {true, false}) {
            chunks.push_back(
                {.centre = centre - upwards * (tallest_trestle_m / 2),
                 .radius = radius + tallest_trestle_m / 2 + 4,
                 .build = [own, &bend, &country, fine](Mesh& mesh) { add_planks(mesh, own, bend, country, fine); },
                 .is_fine_track = fine,
                 .ranges = {{{centre, fine ? 0 : fine_within_m + radius, radius + (fine ? fine_within_m : 420)}}}});
        }
    }
}

}  // namespace sledsong::coaster
