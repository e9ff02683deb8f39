// The world of a sled or of a song's coaster.

#include "coaster/cameras.hpp"
#include "coaster/country/lighting.hpp"
#include "coaster/effects/effects.hpp"
#include "coaster/filming/aerial.hpp"
#include "coaster/filming/crew.hpp"
#include "scene/easing.hpp"

namespace sledsong::coaster {
namespace {

constexpr double furthest_m = 1500;

std::vector<Clearing> with_the_track(std::vector<Clearing> clearings, const Journey& journey) {
    constexpr int step_frames = 3;
    for (const std::vector<Vec3>& path : journey.paths) {
        for (int frame = 0; frame <= journey.last_frame(); frame += step_frames) {
            const Vec3 under = upwards * (journey.is_coaster ? 0.8 : 0.5);
            clearings.push_back({path[frame] - under, value_at(path, frame + step_frames) - under});
        }
    }
    // A planned sled's track lies along his way, and one that was drawn by hand may lie anywhere. A coaster has its
    // station.
    for (const Slab& slab : journey.slabs) {
        if (journey.is_coaster || !journey.playing.choreography) clearings.push_back({slab.from, slab.to});
    }
    return clearings;
}

class RideWorld final : public World {
public:
    RideWorld(std::unique_ptr<Vehicle> vehicle, scene::Viewpoint usual, const scene::Look& look)
        : vehicle_(std::move(vehicle)),
          journey_(vehicle_->journey()),
          usual_(usual),
          almanac_(journey_, look),
          caves_(journey_, almanac_),
          crew_(*vehicle_, caves_),
          landscape_(journey_, almanac_, caves_, with_the_track(crew_.sight_lines(), journey_)),
          country_{journey_, almanac_, caves_, landscape_} {
        vehicle_->lay_track(chunks_, country_);
        add_rocks(chunks_, country_, crew_.sight_lines());
        add_land(chunks_, country_);
    }

    double duration_seconds() const override { return static_cast<double>(journey_.last_frame()) / frames_per_second; }
    const std::vector<Chunk>& chunks() const override { return chunks_; }
    theme::SharedTheme theme_at(double seconds) const override { return almanac_.at(frame_at(seconds)).theme; }
    theme::Palette palette_at(double seconds) const override { return almanac_.at(frame_at(seconds)).palette; }
    double revealed_at(double seconds) const override { return crew_.revealed_at(frame_at(seconds)); }

    scene::Viewpoint viewpoint_at(double seconds) const override {
        const double frame = frame_at(seconds);
        return crew_.viewpoint_at(frame, almanac_.directed().viewpoint_at(frame / frames_per_second, usual_));
    }

    void view_at(double seconds, const Framing& framing, View& view) const override {
        const double frame = frame_at(seconds);
        const scene::Viewpoint viewpoint = viewpoint_at(seconds);
        const bool from_seat = viewpoint == scene::Viewpoint::first_person;
        const Camera camera = camera_at(seconds, framing.aspect);
        start_view(view, framing, frame / frames_per_second, placed(camera, glanced(axes_of(camera), framing.glance)));

        const Hour hour = almanac_.at(frame);
        Instant instant = instant_of(view, hour, frame);
        view.light.curved = true;
        view.light.shadow_m = framing.draft ? 0 : 46;
        view.light.trees_m = framing.draft ? 150 : 380;
        const Vec3 subject = value_at(journey_.middles, frame);
        view.subject_m = std::clamp(length(from_above(subject - camera.position)), 0.01, 60.0);
        view.light.haze_m += 2.6 * instant.revealed * length(subject - camera.position);
        view.light.focus =
            between(subject, view.camera.position + view.camera.forward * 40, 0.5 * (1 - instant.revealed));
        vehicle_->add_riders(view.solid, frame, hour.palette, from_seat);
        add_heavens(instant);
        add_trails(instant);
        add_whole_way(instant, scene::ease(0.2, 0.6, instant.revealed));
        add_other_notes(instant);
        add_strikes(instant);
        const bool follows = from_seat || viewpoint == scene::Viewpoint::chase;
        add_weather(instant, (value_at(journey_.middles, frame + 1) - subject) * (follows ? frames_per_second : 0));
        list_chunks(chunks_, view);
    }

    void overview(const Framing& framing, View& view) const override {
        start_view(view, framing, 0, aerial_camera(journey_, 0, framing));
        // In the brightest light that the ride has.
        const auto hour_of = [&](const Region& region) { return almanac_.at(region.frame + 60); };
        const Hour hour = hour_of(std::ranges::max(almanac_.regions(), {}, [&](const Region& region) {
            return brightness_of(light_of(hour_of(region)).sky);
        }));
        Instant instant = instant_of(view, hour, 0);
        view.light.haze_m = 900 + 2.6 * length(view.camera.position - journey_.middles[journey_.last_frame() / 2]);
        view.light.trees_m = 900;
        vehicle_->add_riders(view.solid, 0, hour.palette, false);
        add_whole_way(instant, 1);
        list_chunks(chunks_, view);
    }

private:
    /// A hair over, so that a frame's own time gives that frame however it was rounded.
    double frame_at(double seconds) const {
        return seconds > 0 ? std::min<double>(seconds * frames_per_second + 1e-9, journey_.last_frame()) : 0;
    }

    Camera camera_at(double seconds, double aspect) const {
        const double frame = frame_at(seconds);
        const scene::Viewpoint viewpoint = viewpoint_at(seconds);
        const Shot shot = crew_.shot_at(frame, viewpoint);
        const Vec2 edge = math::direction(shot.field_of_view / 2);
        const double zoom = almanac_.directed().zoom_at(frame / frames_per_second);
        const Camera lens{.field_of_view = 2 * math::angle_of({edge.x * std::max(zoom, 0.4), edge.y}),
                          .nearest = viewpoint == scene::Viewpoint::first_person ? 0.15 : 0.5,
                          .furthest = furthest_m};
        const double share = crew_.revealed_at(frame);
        return share > 0 ? risen(placed(lens, shot.eye), country_, frame, share, aspect) : placed(lens, shot.eye);
    }

    /// It lights the view as the theme and the music have it.
    Instant instant_of(View& view, const Hour& hour, double frame) const {
        const Axes eye = axes_of(view.camera);
        const auto facing_at = [this, aspect = view.framing.aspect](double then) {
            return math::angle_of(from_above(camera_at(then / frames_per_second, aspect).forward));
        };
        Instant instant{view,
                        country_,
                        hour,
                        frame,
                        {view.glow, eye},
                        {view.sky, eye},
                        crew_.sun_angle_at(frame),
                        crew_.revealed_at(frame),
                        facing_at};
        Light& light = view.light = light_of(hour);
        // From higher and further round than the sun is seen, or all would be in silhouette.
        light.to_sun = at_height(math::direction(instant.sun_angle + 0.75) * 0.85, 0.527);
        light.haze_m = scene::mix(640, 500, std::min(1.0, storminess_of(hour)));
        if (const Shown* sky = hour.find(theme::Kind::sky)) {
            const Vec2 key = journey_.playing.pulse.key_at(frame) * (0.7 * sky->layer->music);
            for (Colour* colour : {&light.zenith, &light.sky}) *colour = scene::in_key(*colour, key);
        } else if (!light.ruling.only_in_shade) {
            const Colour chord = journey_.playing.pulse.harmony_at(frame, hour.palette);
            light.horizon = mix(light.horizon, {chord.red, chord.green, chord.blue}, 0.17 * chord.alpha / 255);
        }
        // The eye gets used to a cave.
        Colour& rock = light.finish_of(Material::rock).colour;
        rock = mix(rock, light.sky, 0.55 * caves_.dark_at(frame));
        // The land dims under the whole lit ride.
        for (Colour* colour : {&light.sunlight, &light.skylight})
            *colour = mix(*colour, light.zenith, hour.palette.is_dark() ? 0.55 * instant.revealed : 0);
        light.finish_of(Material::cloud).glow *= 1 - instant.revealed;
        light.swell = 0.035 * instant.bass();
        light.finish_of(Material::crystal).glow = 0.3 + 0.55 * instant.bass();
        light.finish_of(Material::crystal).colour = faded(rgb(0xffffff), 0.5 * instant.bass());
        return instant;
    }

    static double storminess_of(const Hour& hour) {
        double storminess = 0;
        for (const Shown& shown : hour.layers) {
            const theme::Kind kind = shown.layer->kind;
            if (kind == theme::Kind::snow || kind == theme::Kind::rain)
                storminess += shown.presence * scene::ramp(200, 100, shown.layer->gap);
        }
        return storminess;
    }

    std::unique_ptr<Vehicle> vehicle_;
    const Journey& journey_;
    scene::Viewpoint usual_;
    Almanac almanac_;
    Caves caves_;
    Crew crew_;
    Landscape landscape_;
    Country country_;
    std::vector<Chunk> chunks_;
};

}  // namespace

std::unique_ptr<World> world_round(std::unique_ptr<Vehicle> vehicle, scene::Viewpoint usual, const scene::Look& look) {
    return std::make_unique<RideWorld>(std::move(vehicle), usual, look);
}

}  // namespace sledsong::coaster
