#include <algorithm>

#include "coaster/cameras.hpp"
#include "coaster/chunks.hpp"
#include "coaster/outline.hpp"
#include "coaster/stars.hpp"
#include "coaster/worlds.hpp"
#include "scene/easing.hpp"
#include "theme/theme.hpp"

namespace sledsong::coaster {
namespace {

constexpr double plank_gap_m = 1;
constexpr double half_gauge_m = 0.55;
constexpr double rail_radius_m = 0.055;
constexpr double eye_height_m = 1.1;
constexpr double flash_seconds = 0.4;

constexpr Colour song_sky = rgb(0x070a1c);
constexpr Colour rail_steel = rgb(0xd5def5);
constexpr Colour spine_steel = rgb(0x4a5fb0);

const theme::Palette& night() { return theme::named("night")->palettes.front(); }

Axes axes_of(const Sample& sample) { return axes_along(sample.position, sample.forward, sample.up); }
Axes centre_of(const Gate& gate) { return axes_of(gate.at).moved(0, 0.9, 0); }
double radius_of(const Gate& gate) { return 1.9 + 0.9 * gate.strength; }

/// At even steps of arc length, with a little straight track beyond each end so that he never stands on the brink.
std::vector<Axes> plank_places(const Design& design) {
    constexpr int spare_planks = 12;
    std::vector<Axes> places;
    for (int i = spare_planks; i > 0; --i)
        places.push_back(axes_of(design.samples.front()).moved(0, 0, -i * plank_gap_m));
    double to_next = 0;
    for (std::size_t i = 0; i + 1 < design.samples.size(); ++i) {
        const Axes from = axes_of(design.samples[i]);
        const Axes to = axes_of(design.samples[i + 1]);
        const double step = length(to.origin - from.origin);
        for (; to_next < step; to_next += plank_gap_m) {
            const double share = to_next / step;
            places.push_back(axes_along(between(from.origin, to.origin, share),
                                        between(from.forward, to.forward, share), between(from.up, to.up, share)));
        }
        to_next -= step;
    }
    for (int i = 0; i < spare_planks; ++i)
        places.push_back(axes_of(design.samples.back()).moved(0, 0, to_next + i * plank_gap_m));
    return places;
}

void add_bay(Mesh& mesh, const Axes& from, const Axes& to, Colour wood) {
    constexpr double spine_depth_m = 0.55;
    add_box(mesh, from.moved(0, -0.1, 0), {0.8, 0.045, 0.19}, wood);
    add_triangle(mesh, {from.at(-0.4, -0.14, 0), from.at(0.4, -0.14, 0), from.at(0, -spine_depth_m, 0)},
                 lit(spine_steel, -from.forward, 0.4));
    for (const double side : {-half_gauge_m, half_gauge_m})
        add_tube(mesh, from.moved(side, 0, 0), to.moved(side, 0, 0), rail_radius_m, rail_radius_m, 5, rail_steel, 0.35);
    add_tube(mesh, from.moved(0, -spine_depth_m, 0), to.moved(0, -spine_depth_m, 0), 0.14, 0.14, 5, spine_steel, 0.35);
}

class SongWorld final : public World {
public:
    explicit SongWorld(Design design) : design_(std::move(design)), sky_(night_sky(song_sky)) {
        Chunker chunker(24);
        const std::vector<Axes> places = plank_places(design_);
        math::Random random(1);
        for (std::size_t i = 0; i + 1 < places.size(); ++i) {
            const Colour wood = scene::mix(rgb(0xdcb584), rgb(0xc09868), random.share());
            add_bay(chunker.near(places[i].origin), places[i], places[i + 1], wood);
            add_star_near(chunker, places[i], random);
        }
        for (const Gate& gate : design_.gates) {
            add_hoop(chunker.near(gate.at.position), centre_of(gate), radius_of(gate), 0.1 + 0.12 * gate.strength,
                     night().of_pitch(gate.pitch), 0.6);
        }
        chunks_ = chunker.finish();

        constexpr std::size_t most_outline_points = 3000;
        for (std::size_t i = 0; i < design_.samples.size(); i += 1 + design_.samples.size() / most_outline_points) {
            const auto past = gates_between(0, static_cast<double>(i) / Design::samples_per_second);
            outline_.points.push_back(design_.samples[i].position);
            outline_.colours.push_back(night().of_pitch(past.empty() ? -1 : past.back().pitch));
        }
    }

    double duration_seconds() const override { return design_.duration_seconds(); }
    std::array<std::uint8_t, 3> sky_colour() const override { return {song_sky.red, song_sky.green, song_sky.blue}; }
    const std::vector<Mesh>& chunks() const override { return chunks_; }
    const Mesh& far_stars() const override { return sky_; }

    void view_at(double seconds, double aspect, Glance glance, View& view) const override {
        constexpr Camera lens{.field_of_view = math::radians(66), .nearest = 0.2, .furthest = 250, .fog_from = 40};
        seconds = seconds > 0 ? std::min(seconds, duration_seconds()) : 0;
        const Axes car = axes_of(design_.at(seconds));
        // He looks into a bend, as riders do, so that the next gates stay in the picture.
        const Axes seat = axes_along(car.at(0, eye_height_m, 0),
                                     between(car.forward, design_.at(seconds + 0.5).forward, 0.35), car.up);
        view.camera = placed(lens, glanced(seat, glance));
        list_chunks_in_sight(chunks_, aspect, view);
        start_mesh(view.solid, seat.origin);
        start_mesh(view.glow, seat.origin);
        for (const Gate& gate : gates_between(seconds - flash_seconds, seconds + 2)) light_gate(view, gate, seconds);
        const auto passed = gates_between(seconds - flash_seconds, seconds);
        if (!passed.empty()) add_afterglow(view.glow, passed.back(), seconds);
        finish_mesh(view.solid);
        finish_mesh(view.glow);
    }

    void overview(double aspect, Glance glance, View& view) const override {
        // Side on to the way that it goes, so that it lies along the picture.
        const Vec3 run = outline_.points.back() - outline_.points.front();
        const Axes along = axes_along({}, {run.x, 0, run.z}, {0, 1, 0});
        view.camera = camera_over(outline_.points, (aspect >= 1 ? -along.right() : along.forward) - along.up * 0.8,
                                  aspect, glance);
        view.chunks.clear();
        start_mesh(view.solid, outline_.points.front());
        start_mesh(view.glow, outline_.points.front());
        outline_.add_to(view.solid, view.camera);
        finish_mesh(view.solid);
    }

private:
    std::span<const Gate> gates_between(double from_seconds, double to_seconds) const {
        return {std::ranges::lower_bound(design_.gates, from_seconds, {}, &Gate::seconds),
                std::ranges::upper_bound(design_.gates, to_seconds, {}, &Gate::seconds)};
    }

    /// Most are close by, where they rush past.
    static void add_star_near(Chunker& chunker, const Axes& place, math::Random& random) {
        const double share = random.share();
        const double distance_m = 6 + 50 * share * share;
        const Vec3 centre = place.origin + square_to(place.forward, any_direction(random)) * distance_m;
        const Colour colour = any_star_colour(random);
        add_star(chunker.near(centre), centre, 0.07 + 0.003 * distance_m, colour, random);
    }

    /// It glows as it nears, and is brightest as he passes.
    static void light_gate(View& view, const Gate& gate, double seconds) {
        const double age = seconds - gate.seconds;
        const double flash = age < 0 ? scene::ease(-0.35, -0.05, age) : scene::ease(flash_seconds, 0, age);
        const Colour colour = night().of_pitch(gate.pitch);
        const Colour glow = faded(colour, 0.3 * scene::ramp(-2, -1, age) + 0.5 * flash);
        const Axes centre = centre_of(gate);
        const double radius = radius_of(gate);
        const double reach = 0.55 + 0.25 * flash;
        add_halo(view.glow, centre, radius, radius + reach, glow);
        add_halo(view.glow, centre, radius, radius - reach, glow);
        if (flash > 0) {
            add_hoop(view.solid, centre, radius, (0.1 + 0.12 * gate.strength) * (0.9 + 0.4 * flash),
                     scene::mix(colour, rgb(0xffffff), 0.5 * flash), 0.6 + 0.4 * flash);
        }
    }

    /// A gate is out of sight as its note sounds, so its light runs on ahead along the rails.
    void add_afterglow(Mesh& glow, const Gate& gate, double seconds) const {
        constexpr int steps = 32;
        constexpr double step_seconds = 0.04;
        const double light = scene::ease(flash_seconds, 0, seconds - gate.seconds);
        Axes from = axes_of(design_.at(seconds));
        for (int step = 1; step <= steps; ++step) {
            const Axes to = axes_of(design_.at(seconds + step * step_seconds));
            const Colour colour = faded(night().of_pitch(gate.pitch), light * scene::ease(steps + 1, 0, step));
            for (const double side : {-half_gauge_m, half_gauge_m})
                add_streak(glow, from.moved(side, 0.07, 0), to.moved(side, 0.07, 0), 0.4, colour);
            from = to;
        }
    }

    Design design_;
    Mesh sky_;
    std::vector<Mesh> chunks_;
    Outline outline_;
};

}  // namespace

std::unique_ptr<World> song_world(Design design) { return std::make_unique<SongWorld>(std::move(design)); }

}  // namespace sledsong::coaster
