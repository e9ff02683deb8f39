#include "coaster/rider/bend.hpp"

#include "coaster/journey.hpp"
#include "coaster/rider/plane.hpp"
#include "coaster/shapes.hpp"
#include "scene/noise.hpp"

namespace sledsong::coaster {
namespace {

/// The angle on the map, so far along. It never nears a right angle, so the course cannot cross itself.
double heading_at(double along_m, std::uint64_t seed) {
    const double waves = along_m / 340 + 0.45 * scene::noise_at(along_m / 310, seed);
    return scene::mix(0.6, 1.05, scene::noise_at(along_m / 420, seed + 1)) * scene::wave_at(waves) *
           scene::ease(10, 110, std::abs(along_m));
}

}  // namespace

Bend::Bend(const scene::World& world, const std::vector<Bearing>& bearings) {
    constexpr double most_steps = 400'000;
    Box box;
    for (const ride::Ride& ride : world.rides) box.include(scene::path_box(ride, 0, world.last_frame()).grown(3000));
    left_px_ = box.low.x;
    step_px_ = std::max(20.0, box.size().x / most_steps);
    const double start_px = world.rides.front().frames.front().centre.x;
    course_.resize(static_cast<std::size_t>(std::min(most_steps, box.size().x / step_px_)) + 2);
    for (std::size_t step = 1; step < course_.size(); ++step) {
        const double along_m = (left_px_ + step_px_ * static_cast<double>(step) - start_px) * metres_per_px;
        course_[step] =
            course_[step - 1] + math::direction(heading_at(along_m, world.seed)) * (step_px_ * metres_per_px);
    }
    shifts_.push_back({Vec3{}});
    passes_.emplace_back();
    // What a person has drawn is all of a piece.
    if (!world.track.choreography || world.strokes.has_hand_drawn_scenery()) return;
    if (world.rides.size() == 1) add_passes(world.rides.front(), bearings);
    for (int rider = 1; rider < std::ssize(world.rides); ++rider) add_lane(world, rider);
}

/// The others keep a little ahead of the first, where he can see them.
void Bend::add_lane(const scene::World& world, int rider) {
    constexpr double lane_m = 3.3;
    const int rank = (rider + 1) / 2;
    const double aside_m = lane_m * rank * (rider % 2 == 0 ? 1 : -1);
    const ride::Ride& own = world.rides[rider];
    std::vector<Vec3> shifts;
    int frame = 0;
    for (std::size_t step = 0; step < course_.size(); ++step) {
        const double x = left_px_ + step_px_ * static_cast<double>(step);
        while (frame < world.last_frame() && own.frames[frame].centre.x < x) ++frame;
        const Vec2 apart = world.rides.front().frames[frame].centre - own.frames[frame].centre;
        shifts.push_back(in_space(apart) * metres_per_px + Vec3{1.5 + 3.2 * rank, 0, aside_m});
    }
    shifts_.push_back(steadied(shifts, 7));
    passes_.push_back({.rider = rider});
}

void Bend::add_passes(const ride::Ride& ride, const std::vector<Bearing>& bearings) {
    constexpr double longest_parting_px = 2400;
    constexpr double turning_px = 20;
    for (int first = 1; first < std::ssize(bearings); ++first) {
        const double sense = bearings[first].sense;
        if (sense == bearings[first - 1].sense) continue;
        const double from_px = ride.frames[first].centre.x;
        double length_px = 0;
        for (int frame = first; frame < std::ssize(bearings) && bearings[frame].sense == sense; ++frame)
            length_px = std::max(length_px, (ride.frames[frame].centre.x - from_px) * sense);
        const double parting_px = std::clamp(length_px - 2 * turning_px, 1.0, longest_parting_px);
        const double from_m = passes_.back().to_m;
        passes_.push_back({0, first, from_px + sense * turning_px, from_px + sense * (turning_px + parting_px), from_m,
                           from_m - 0.42 * parting_px * metres_per_px});
    }
}

std::size_t Bend::pass_at(int rider, double frame) const {
    if (shifts_.size() > 1) return rider;
    return std::ranges::upper_bound(passes_, std::max(0, static_cast<int>(frame)), {}, &Pass::first_frame) -
           passes_.begin() - 1;
}

Vec3 Bend::place_of(std::size_t pass, Vec2 point) const {
    const Pass& own = passes_[pass];
    const double step = (point.x - left_px_) / step_px_;
    const Vec3 shift = value_at(shifts_[own.rider], step);
    const double shifted = step + shift.x / metres_per_px / step_px_;
    // Beyond its ends it runs straight on.
    const double held = std::clamp<double>(shifted, 1, std::ssize(course_) - 2);
    const Vec2 stride = (value_at(course_, held + 1) - value_at(course_, held - 1)) * 0.5;
    const double out_m = scene::mix(own.from_m, own.to_m, scene::ease(own.from_px, own.to_px, point.x));
    return at_height(value_at(course_, held) + stride * (shifted - held) + quarter_turn(scene::unit(stride)) * shift.z +
                         Vec2{0, out_m},
                     shift.y - point.y * metres_per_px);
}

Axes Bend::axes_at(std::size_t pass, Vec2 point) const {
    const Vec3 ahead = place_of(pass, point + Vec2{10, 0}) - place_of(pass, point - Vec2{10, 0});
    return {place_of(pass, point), at_height(scene::unit(from_above(ahead))), upwards};
}

void Bend::carry(std::size_t pass, const Mesh& flat, Mesh& mesh) const {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const std::uint32_t index : flat.indices) mesh.indices.push_back(first + index);
    for (const Vertex& vertex : flat.vertices) {
        const Vec3 at = flat.place_of(vertex);
        const Vec3 normal = normal_of(vertex);
        const Axes axes = axes_at(pass, on_track(at));
        add_moved(mesh, vertex, axes.at(at.z * metres_per_px, 0, 0), axes.along({normal.z, normal.y, normal.x}));
    }
}

}  // namespace sledsong::coaster
