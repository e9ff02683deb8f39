#include "coaster/song/rails.hpp"

#include "scene/easing.hpp"

namespace sledsong::coaster {
namespace {

constexpr double piece_m = 48;
constexpr double half_gauge_m = 0.58;
constexpr double spine_depth_m = 0.6;
constexpr double fine_rails_m = 130;

std::span<const Gate> gates_between(const Design& design, double from_seconds, double to_seconds) {
    return {std::ranges::lower_bound(design.gates, from_seconds, {}, &Gate::seconds),
            std::ranges::lower_bound(design.gates, to_seconds, {}, &Gate::seconds)};
}

/// It takes the colour of the last note, and lights as he passes.
Surface spine_at(const Rails& rails, double along_m, const Paints& paints) {
    const double seconds = rails.seconds_at(along_m);
    const std::span<const Gate> past = gates_between(rails.design(), -1, seconds);
    return {paints.palette().of_pitch(past.empty() ? -1 : past.back().pitch), Material::chime, seconds};
}

void add_bay(Mesh& mesh, const Rails& rails, double from_m, double to_m, const Paints& paints, bool fine) {
    const Axes from = rails.axes_at(from_m);
    const Axes to = rails.axes_at(to_m);
    const theme::Palette& palette = paints.palette();
    add_tube(mesh, from.moved(0, -spine_depth_m, 0), to.moved(0, -spine_depth_m, 0), fine ? 0.2 : 0.3, fine ? 5 : 3,
             spine_at(rails, from_m, paints));
    for (const double side : {-half_gauge_m, half_gauge_m}) {
        add_tube(mesh, from.moved(side, 0, 0), to.moved(side, 0, 0), fine ? 0.075 : 0.14, fine ? 5 : 3,
                 {palette.is_dark() ? palette.scarf : palette.ink});
    }
    if (!fine) return;
    const Surface tie = paints.of(Material::timber);
    const std::array corners{from.at(-half_gauge_m, -0.04, 0), from.at(half_gauge_m, -0.04, 0),
                             from.at(0, -spine_depth_m, 0)};
    for (std::size_t i = 0; i < corners.size(); ++i) add_rod(mesh, corners[i], corners[(i + 1) % 3], 0.06, tie, 3);
    // A lift and a launch have steps, where the train is driven.
    if (rails.design().at(rails.seconds_at(from_m)).is_driven)
        add_box(mesh, from.moved(0, -0.12, 0.6), {1.05, 0.04, 0.3}, tie);
}

/// A hoop with a chime in it, which are gone once they are struck, and a key across the track, which stays lit.
void add_gate(Mesh& mesh, const Gate& gate, bool is_quick, const Paints& paints, bool fine) {
    const Axes track = axes_along(gate.at.position, gate.at.forward, gate.at.up);
    const Colour colour = paints.palette().of_pitch(gate.pitch);
    const double radius_m = radius_m_of(gate);
    add_hoop(mesh, track.moved(0, chime_height_m, 0), radius_m,
             (0.13 + 0.12 * gate.strength) * (is_quick && fine ? 0.45 : 1), {colour, Material::gate, gate.seconds});
    if (!fine) return;
    add_gem(mesh, track.moved(0, chime_height_m, 0.2), 0.17, 0.26, {colour, Material::gate, gate.seconds});
    add_box(mesh, track.moved(0, -0.13, 0), {1.15, 0.04, is_quick ? 0.08 : 0.26},
            {colour, Material::chime, gate.seconds});
}

/// From the spine to the ground, unless the train would be in its way.
void add_support(Mesh& mesh, const Axes& track, const Obstacles& obstacles, const Survey& survey,
                 const Paints& paints) {
    const Vec3 spine = track.at(0, -spine_depth_m, 0);
    if (track.up.y < -0.2) return;
    const Vec2 out =
        std::abs(track.right().y) < 0.5 ? scene::unit(from_above(track.right())) : -scene::unit(from_above(track.up));
    const Vec3 knee = spine - track.up * 1.1;
    const double height_m = knee.y - survey.ground_at(from_above(knee)).at.y;
    if (height_m < 0 || (height_m > 6 && obstacles.is_near(knee - upwards * 6, height_m - 6, 4.6))) return;
    const double radius_m = 0.17 + 0.005 * height_m;
    add_rod(mesh, spine, knee, 0.17, paints.of_post(0.17), 5);
    add_rod(mesh, knee, knee - upwards * (height_m + 3), radius_m, paints.of_post(radius_m), 5);
    // A tall one has a prop.
    const Vec3 brace = knee - upwards * (0.2 * height_m);
    const Vec3 foot = survey.ground_at(from_above(knee) + out * (0.2 * height_m)).at - upwards * 2;
    if (height_m > 11 &&
        !obstacles.is_near(between(brace, foot, 0.5) + upwards * (0.15 * height_m), height_m, 4 + 0.1 * height_m))
        add_rod(mesh, brace, foot, 0.8 * radius_m, paints.of_post(0.8 * radius_m), 4);
}

void add_piece(Mesh& mesh, const Rails& rails, double from_m, const Obstacles& obstacles, const Country& country,
               bool fine) {
    constexpr int supports = 5;
    const double to_m = std::min(from_m + piece_m, rails.length_m() + Rails::station_m);
    const Paints paints = country.paints_at(rails.seconds_at(from_m) * frames_per_second);
    const int bays = fine ? 36 : 10;
    const double bay_m = piece_m / bays;
    for (int bay = 0; bay < bays && from_m + bay * bay_m < to_m; ++bay)
        add_bay(mesh, rails, from_m + bay * bay_m, from_m + (bay + 1) * bay_m, paints, fine);
    for (const Gate& gate : gates_between(rails.design(), rails.seconds_at(from_m), rails.seconds_at(to_m))) {
        const Strike& strike = country.journey.strikes[&gate - rails.design().gates.data()];
        add_gate(mesh, gate, strike.boldness() < 0.5, country.paints_at(gate.seconds * frames_per_second), fine);
    }
    const Survey survey = country.landscape.survey(box_round(mesh.origin, mesh.origin).grown(piece_m + 10));
    for (int i = 0; i < supports && from_m + piece_m * i / supports < to_m; ++i)
        add_support(mesh, rails.axes_at(from_m + piece_m * i / supports), obstacles, survey, paints);
}

}  // namespace

Rails::Rails(const Design& design) : design_(&design), alongs_m_{0} {
    for (std::size_t i = 1; i < design.samples.size(); ++i)
        alongs_m_.push_back(alongs_m_.back() + length(design.samples[i].position - design.samples[i - 1].position));
}

double Rails::seconds_at(double along_m) const {
    const auto after = std::upper_bound(alongs_m_.begin() + 1, alongs_m_.end() - 1, along_m);
    const double share = *after > after[-1] ? scene::ramp(after[-1], *after, along_m) : 0;
    return (static_cast<double>(after - alongs_m_.begin() - 1) + share) / Design::samples_per_second;
}

Axes Rails::axes_at(double along_m) const {
    const Sample sample = design_->at(seconds_at(along_m));
    return Axes{sample.position, sample.forward, sample.up}.moved(0, 0, along_m - std::clamp(along_m, 0.0, length_m()));
}

void lay_rails(std::vector<Chunk>& chunks, const Rails& rails, const Obstacles& obstacles, const Country& country) {
    for (int piece = 0; piece * piece_m < rails.length_m() + 2 * Rails::station_m; ++piece) {
        const double from_m = piece * piece_m - Rails::station_m;
        const Vec3 middle = rails.axes_at(from_m + piece_m / 2).origin;
        const double height_m =
            middle.y - country.landscape.survey(box_round(middle, middle)).ground_at(from_above(middle)).at.y;
        for (const bool fine : {true, false}) {
            const auto build = [&rails, from_m, &obstacles, &country, fine](Mesh& mesh) {
                add_piece(mesh, rails, from_m, obstacles, country, fine);
            };
            chunks.push_back({.centre = middle - upwards * (height_m / 2),
                              .radius = 0.75 * piece_m + height_m / 2,
                              .build = build,
                              .is_fine_track = fine,
                              .ranges = {{{middle, fine ? 0 : fine_rails_m, fine ? fine_rails_m : 1e9}}}});
        }
    }
}

}  // namespace sledsong::coaster
