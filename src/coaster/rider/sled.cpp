#include "coaster/rider/decks.hpp"
#include "coaster/rider/plane.hpp"
#include "coaster/rider/puppet.hpp"
#include "coaster/rider/steadicam.hpp"
#include "coaster/worlds.hpp"
#include "scene/easing.hpp"
#include "scene/finale.hpp"

namespace sledsong::coaster {
namespace {

Strike strike_of(const scene::Hit& hit, const Bend& bend) {
    const Axes plane = bend.axes_at(bend.pass_at(hit.rider, hit.frame), hit.at);
    const auto carried = [&](Vec2 vector) { return plane.along({0, -vector.y, vector.x}); };
    const Vec2 along = quarter_turn(hit.inward) * (dot(hit.velocity, quarter_turn(hit.inward)) < 0 ? -1 : 1);
    return {.seconds = static_cast<double>(hit.frame) / frames_per_second,
            .at = {plane.origin, carried(along), carried(-hit.inward)},
            .velocity = carried(along) * (dot(hit.velocity, along) * metres_per_px * frames_per_second),
            .hue = hit.hue,
            .strength = hit.strength,
            .leisure = hit.leisure};
}

Journey journey_of(const scene::World& world, const Bend& bend, std::span<const Plank> planks) {
    Journey journey{world.playing()};
    for (int rider = 0; rider < std::ssize(world.rides); ++rider) {
        std::vector<Vec3>& path = journey.paths.emplace_back();
        for (int frame = 0; frame <= world.last_frame(); ++frame) {
            const Axes axes = bend.axes_at(bend.pass_at(rider, frame), scene::body_at(world.rides[rider], frame));
            path.push_back(axes.origin);
            if (rider == 0) journey.sides.push_back(from_above(axes.right()));
        }
    }
    // Only an ensemble is sure to keep together.
    const bool together = world.track.choreography && world.rides.size() > 1 && bend.passes().size() > 1;
    journey.middles = journey.paths.front();
    if (together) {
        journey.spread_m = 1.5 + static_cast<double>(world.rides.size());
        for (int frame = 0; frame <= world.last_frame(); ++frame) {
            Vec3 sum;
            for (const std::vector<Vec3>& path : journey.paths) sum += path[frame];
            journey.middles[frame] = on_a_lead(sum * (1.0 / std::ssize(journey.paths)), journey.middles[frame], 12);
        }
    }
    for (const scene::Hit& hit : world.hits.all()) {
        if (is_hit(hit.kind)) journey.strikes.push_back(strike_of(hit, bend));
    }
    for (const Plank& plank : planks) {
        if (plank.kind != Plank::Kind::scenery && plank.kind != Plank::Kind::rim)
            journey.slabs.push_back(slab_of(plank, bend));
    }
    const scene::Size size{1280, 720};
    journey.reveal_frame = scene::Finale(world, size, scene::box_of(size), true).reveal_frame();
    return journey;
}

class Sled final : public Vehicle {
public:
    Sled(const Track& track, const scene::Look& look)
        : world_(track),
          look_(look),
          bearings_(bearings_of(world_.rides.front())),
          bend_(world_, bearings_),
          planks_(planks_of(world_, bend_, look.show_boost)),
          journey_(journey_of(world_, bend_, planks_)),
          obstacles_(journey_.slabs),
          head_camera_(world_, bend_, bearings_),
          chase_camera_(journey_, obstacles_, bearings_) {
        for (int frame = 0; frame <= journey_.last_frame(); ++frame)
            journey_.chase_eyes.push_back(chase_camera_.shot_at(frame).eye.origin);
    }

    const Journey& journey() const override { return journey_; }
    const Obstacles& obstacles() const override { return obstacles_; }
    Shot first_person_at(double frame) const override { return head_camera_.shot_at(frame); }
    Shot chase_at(double frame) const override { return chase_camera_.shot_at(frame); }

    void lay_track(std::vector<Chunk>& chunks, const Country& country) const override {
        lay_planks(chunks, planks_, bend_, country);
    }

    void add_riders(Mesh& mesh, double frame, const theme::Palette& palette, bool from_seat) const override {
        Mesh flat;
        for (int rider = 0; rider < std::ssize(world_.rides); ++rider) {
            const scene::Figure figure = world_.figure_at(rider, frame);
            const theme::Palette clothes = scene::dressed(palette, rider, world_.rides.size(), look_);
            flat.start(in_space(figure.head));
            add_sled(flat, figure, clothes);
            if (!from_seat || rider > 0) {
                add_legs_and_rope(flat, figure, clothes);
                add_body(flat, figure, clothes);
            }
            bend_.carry(bend_.pass_at(rider, frame), flat, mesh);
        }
    }

private:
    scene::World world_;
    scene::Look look_;
    std::vector<Bearing> bearings_;
    Bend bend_;
    std::vector<Plank> planks_;
    Journey journey_;
    Obstacles obstacles_;
    HeadCamera head_camera_;
    ChaseCamera chase_camera_;
};

}  // namespace

std::unique_ptr<World> rider_world(const Track& track, scene::Viewpoint usual, const scene::Look& look) {
    return world_round(std::make_unique<Sled>(track, look), usual, look);
}

}  // namespace sledsong::coaster
