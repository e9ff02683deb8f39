#include "scene/motion.hpp"

#include "scene/easing.hpp"

namespace sledsong::scene {
namespace {

class Between {
public:
    Between(const ride::Ride& ride, double frame) : ride_(&ride) {
        const double held = std::clamp<double>(frame, 0, last_frame_of(ride));
        before_ = static_cast<int>(held);
        after_ = std::min(before_ + 1, last_frame_of(ride));
        share_ = held - before_;
    }

    bool off_sled() const { return ride_->frames[before_].off_sled; }
    Vec2 centre() const { return place({}, {}); }
    Vec2 point(std::size_t i) const { return place(ride_->poses[before_].points[i], ride_->poses[after_].points[i]); }
    Vec2 knot(std::size_t i) const { return place(ride_->poses[before_].scarf[i], ride_->poses[after_].scarf[i]); }

private:
    Vec2 place(ride::Offset before, ride::Offset after) const {
        return mix(ride_->frames[before_].centre + Vec2{before.x, before.y},
                   ride_->frames[after_].centre + Vec2{after.x, after.y}, share_);
    }

    const ride::Ride* ride_;
    int before_ = 0;
    int after_ = 0;
    double share_ = 0;
};

}  // namespace

Posture posture_at(const ride::Ride& ride, double frame) {
    const Between between(ride, frame);
    Posture posture{.crashed = between.off_sled()};
    for (std::size_t i = 0; i < posture.points.size(); ++i) posture.points[i] = between.point(i);
    for (std::size_t i = 0; i < posture.scarf.size(); ++i) posture.scarf[i] = between.knot(i);
    return posture;
}

Vec2 body_at(const ride::Ride& ride, double frame) {
    const Between between(ride, frame);
    if (ride.poses.empty()) return between.centre();
    return mix(between.point(physics::butt), between.point(physics::shoulder), 0.3);
}

Vec2 velocity_at(const ride::Ride& ride, double frame) {
    const double from = std::max(0.0, std::min<double>(frame - 1, last_frame_of(ride) - 2));
    return (body_at(ride, from + 2) - body_at(ride, from)) * 0.5;
}

Box path_box(const ride::Ride& ride, int first_frame, int last_frame) {
    const int first = std::clamp(first_frame, 0, last_frame_of(ride));
    const int last = std::clamp(last_frame, first, last_frame_of(ride));
    Box box;
    for (int frame = first; frame <= last; ++frame) box.include(body_at(ride, frame));
    return box;
}

}  // namespace sledsong::scene
