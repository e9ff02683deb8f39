#include "coaster/song/rails.hpp"
#include "coaster/worlds.hpp"
#include "scene/noise.hpp"

namespace sledsong::coaster {
namespace {

std::vector<scene::Hit> hits_of(const Design& design) {
    std::vector<scene::Hit> hits;
    for (const Gate& gate : design.gates) {
        const auto frame = static_cast<int>(std::lround(gate.seconds * frames_per_second));
        if (!hits.empty()) hits.back().leisure = scene::ramp(4, 18, frame - hits.back().frame);
        hits.push_back({.frame = frame, .pitch = gate.pitch, .hue = gate.pitch, .strength = gate.strength});
    }
    return hits;
}

Journey journey_along(const Rails& rails, const scene::Playing& playing) {
    constexpr double slab_m = 2;
    const Design& design = rails.design();
    Journey journey{.playing = playing, .paths = {{}}, .spread_m = 3, .is_coaster = true};
    std::vector<Vec2> rights;
    for (int frame = 0; frame <= playing.last_frame; ++frame) {
        const double nose_m = rails.along_m_at(static_cast<double>(frame) / frames_per_second);
        const Axes nose = rails.axes_at(nose_m);
        journey.paths.front().push_back(nose.at(0, chime_height_m, 0));
        journey.middles.push_back(rails.axes_at(nose_m - 3).at(0, chime_height_m, 0));
        journey.ups.push_back(nose.up);
        rights.push_back(quarter_turn(from_above(nose.forward)));
    }
    for (const Vec2 right : steadied(rights, 12)) journey.sides.push_back(scene::unit(right));
    for (std::size_t i = 0; i < design.gates.size(); ++i) {
        const Gate& gate = design.gates[i];
        journey.strikes.push_back(
            {gate.seconds, Axes{gate.at.position, gate.at.forward, gate.at.up}.moved(0, chime_height_m, 0),
             gate.at.forward * gate.at.speed, gate.pitch, gate.strength, playing.hits[i].leisure, radius_m_of(gate)});
    }
    for (int slab = -static_cast<int>(Rails::station_m / slab_m); slab * slab_m < rails.length_m() + Rails::station_m;
         ++slab) {
        const Axes from = rails.axes_at(slab * slab_m);
        journey.slabs.push_back({from.origin, rails.axes_at((slab + 1) * slab_m).origin, from.right() * 0.4});
    }
    journey.reveal_frame = (design.braking_seconds - 1.5) * frames_per_second;
    return journey;
}

class SongCoaster final : public Vehicle {
public:
    SongCoaster(Design design, scene::Look look)
        : design_(std::move(design)),
          look_(std::move(look)),
          choreography_(design_.choreography),
          rails_(design_),
          hits_(hits_of(design_)),
          pulse_(choreography_, hits_),
          journey_(journey_along(rails_, {choreography_, hits_, pulse_,
                                          static_cast<int>(design_.duration_seconds() * frames_per_second)})),
          obstacles_(journey_.slabs) {
        for (int frame = 0; frame <= journey_.last_frame(); ++frame)
            journey_.chase_eyes.push_back(chase_at(frame).eye.origin);
    }

    const Journey& journey() const override { return journey_; }
    const Obstacles& obstacles() const override { return obstacles_; }

    /// He looks into a bend, as riders do, so that the next gates stay in the picture.
    Shot first_person_at(double frame) const override {
        const double nose_m = rails_.along_m_at(frame / frames_per_second);
        const Axes seat = car_at(rails_, nose_m - front_seat_m).moved(0, 1.62, 0);
        const Vec3 ahead =
            between(rails_.axes_at(nose_m + 1).at(0, 1.15, 0), rails_.axes_at(nose_m + 9).at(0, 1.15, 0), 0.25);
        return {axes_along(seat.origin, ahead - seat.origin, seat.up), math::radians(68)};
    }

    /// It flies along the track behind the last car, and swings from side to side. It banks half as much as he does.
    Shot chase_at(double frame) const override {
        const double nose_m = rails_.along_m_at(frame / frames_per_second);
        const Axes track = rails_.axes_at(nose_m - 15.5);
        const Vec3 eye = track.at(3.3 * scene::wave_at(frame / 430 + 0.2), 3.7, 0);
        const Vec3 aim =
            between(rails_.axes_at(nose_m - 7).at(0, 1.5, 0), rails_.axes_at(nose_m + 3).at(0, 1.5, 0), 0.45);
        const Vec3 up = between(track.up, rails_.axes_at(nose_m - 3).up, 0.5);
        return {axes_along(eye, aim - eye, up + upwards * (0.9 * scene::ease(-0.2, 0.6, up.y))), math::radians(58)};
    }

    void lay_track(std::vector<Chunk>& chunks, const Country& country) const override {
        lay_rails(chunks, rails_, obstacles_, country);
    }

    void add_riders(Mesh& mesh, double frame, const theme::Palette& palette, bool from_seat) const override {
        add_train(mesh, rails_, frame / frames_per_second, palette, look_, from_seat);
    }

private:
    Design design_;
    scene::Look look_;
    std::optional<Choreography> choreography_;
    Rails rails_;
    std::vector<scene::Hit> hits_;
    scene::Pulse pulse_;
    Journey journey_;
    Obstacles obstacles_;
};

}  // namespace

std::unique_ptr<World> song_world(Design design, scene::Viewpoint usual, const scene::Look& look) {
    return world_round(std::make_unique<SongCoaster>(std::move(design), look), usual, look);
}

}  // namespace sledsong::coaster
