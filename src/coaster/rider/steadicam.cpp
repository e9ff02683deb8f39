#include "coaster/rider/steadicam.hpp"

#include <algorithm>

#include "coaster/rider/decks.hpp"
#include "coaster/rider/plane.hpp"
#include "ride/loops.hpp"
#include "scene/easing.hpp"

namespace sledsong::coaster {
namespace {

constexpr Vec3 towards_viewer{0, 0, 1};
constexpr double boom_px = 56;

/// A bell-shaped mean over `reach` frames either way. Beyond each end the values are held.
template <class Value>
std::vector<Value> steadied(const std::vector<Value>& values, int reach) {
    const int last = static_cast<int>(values.size()) - 1;
    std::vector<Value> means(values.size());
    for (int i = 0; i <= last; ++i) {
        Value sum{};
        double weights = 0;
        for (int step = -reach; step <= reach; ++step) {
            const double weight = scene::ease(reach + 1, 0, std::abs(step));
            sum += values[std::clamp(i + step, 0, last)] * weight;
            weights += weight;
        }
        means[i] = sum * (1 / weights);
    }
    return means;
}

template <class Value>
Value value_at(const std::vector<Value>& values, double frame) {
    const auto before = static_cast<std::size_t>(frame);
    return scene::mix(values[before], values[std::min(before + 1, values.size() - 1)], frame - std::floor(frame));
}

/// Which way the camera faces in each frame, and whether it is going over with him.
struct Bearing {
    double sense = 1;  ///< 1 rightwards, -1 leftwards.
    bool looping = false;
};

/// Each stretch against the way that he was going is a loop, or too slight to turn round for, or a turn.
std::vector<Bearing> bearings_of(const ride::Ride& ride, const std::vector<Vec2>& velocities) {
    constexpr int least_turn_frames = 40;
    constexpr double least_turn_px = 60;
    constexpr int most_loop_frames = 200;
    const int count = static_cast<int>(velocities.size());
    std::vector<Bearing> bearings(count);
    double sense = velocities.front().x < 0 ? -1 : 1;
    for (int first = 0; first < count;) {
        int end = first;
        double back_px = 0;
        for (; end < count && velocities[end].x * sense < 0; ++end) back_px -= velocities[end].x * sense;
        const int frames = end - first;
        const bool looping =
            frames > 0 && frames < most_loop_frames && end < count && velocities[first].y < 0 &&
            velocities[end].y > 0 &&
            ride::count_loops(ride.frames, std::max(0, first - 2 * frames), std::min(count - 1, end + 2 * frames)) > 0;
        if (!looping && frames >= least_turn_frames && back_px >= least_turn_px) sense = -sense;
        end = std::max(end, first + 1);
        std::fill(bearings.begin() + first, bearings.begin() + end, Bearing{sense, looping});
        first = end;
    }
    return bearings;
}

/// It goes by his path and not by his sled, so a flip does not move it. It leans with the lie of the land, and
/// follows him wholly only round a loop.
std::vector<double> tilts_of(const std::vector<Vec2>& velocities, const std::vector<Bearing>& bearings,
                             const std::vector<double>& swings) {
    constexpr int lead_in_frames = 14;
    const std::size_t count = velocities.size();
    std::vector<double> frames_to_loop(count, 1e9);
    for (std::size_t i = 0; i < count; ++i)
        frames_to_loop[i] = bearings[i].looping ? 0 : frames_to_loop[i == 0 ? 0 : i - 1] + 1;
    for (std::size_t i = count - 1; i-- > 0;)
        frames_to_loop[i] = std::min(frames_to_loop[i], frames_to_loop[i + 1] + 1);

    const std::vector<Vec2> trends = steadied(velocities, 26);
    std::vector<double> tilts(count);
    double turns = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const double sense = bearings[i].sense;
        double climb = math::angle_of({std::abs(velocities[i].x), -velocities[i].y});
        if (bearings[i].looping) climb = math::pi - climb;
        // It levels off to swing round, since a lean one way is the opposite lean the other.
        const double facing = 1 - 2 * swings[i];
        const double lean = 0.8 * facing * facing * math::angle_of({std::abs(trends[i].x) + 1.5, -trends[i].y});
        if (i > 0 && bearings[i - 1].looping && !bearings[i].looping) turns += bearings[i - 1].sense;
        tilts[i] =
            turns * math::full_turn +
            sense * scene::mix(climb, lean, scene::ease(lead_in_frames / 2.0, 2 * lead_in_frames, frames_to_loop[i]));
    }
    return steadied(tilts, 10);
}

/// The least distance between two segments.
double gap_between(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    if (cross(b - a, c - a) * cross(b - a, d - a) < 0 && cross(d - c, a - c) * cross(d - c, b - c) < 0) return 0;
    const auto gap = [](Vec2 point, Vec2 from, Vec2 to) {
        const Vec2 span = to - from;
        return length(from + span * scene::ramp(0, dot(span, span) + 1e-12, dot(point - from, span)) - point);
    };
    return std::min({gap(a, c, d), gap(b, c, d), gap(c, a, b), gap(d, a, b)});
}

}  // namespace

Steadicam::Steadicam(const scene::World& world, scene::Viewpoint view) : world_(&world), view_(view) {
    const ride::Ride& ride = world.rides.front();
    std::vector<Vec2> velocities;
    for (int frame = 0; frame <= world.last_frame(); ++frame) {
        path_.push_back(subject_at(frame));
        // Once he is off the sled, his body goes its own way.
        const bool thrown = ride.frames[frame].off_sled;
        velocities.push_back(thrown ? scene::velocity_at(ride, frame) : ride.frames[frame].velocity);
    }
    path_ = steadied(path_, view == scene::Viewpoint::chase ? 9 : 5);
    velocities = steadied(velocities, 2);

    const std::vector<Bearing> bearings = bearings_of(ride, velocities);
    for (const Bearing& bearing : bearings) swings_.push_back((1 - bearing.sense) / 2);
    swings_ = steadied(swings_, 40);
    tilts_ = tilts_of(velocities, bearings, swings_);
    if (view == scene::Viewpoint::chase) keep_him_in_sight();
}

Vec2 Steadicam::subject_at(double frame) const {
    if (view_ == scene::Viewpoint::first_person) return world_->figure_at(0, frame).head;
    return scene::body_at(world_->rides.front(), frame);
}

/// The steadied path, on a short and springy lead from him.
Vec2 Steadicam::anchor_at(double frame) const {
    const double lead_px = view_ == scene::Viewpoint::chase ? 8 : 2.5;
    const Vec2 subject = subject_at(frame);
    const Vec2 slack = value_at(path_, frame) - subject;
    return subject + slack * (1 / std::sqrt(1 + dot(slack, slack) / (lead_px * lead_px)));
}

/// From him to the chase camera. It stays on the viewer's side, well clear of the planks.
Vec3 Steadicam::boom_at(double frame, double reach) const {
    const double behind = -0.8 * math::direction(math::pi * value_at(swings_, frame)).x * reach;
    const double above = 0.36 * reach;
    const Vec3 boom{behind, above, std::sqrt(1 - behind * behind - above * above)};
    return turned_about(boom, towards_viewer, value_at(tilts_, frame)) * boom_px;
}

/// Only the last of the line of sight is among the planks, and the further round to his side the shorter that is.
void Steadicam::keep_him_in_sight() {
    std::vector<const Line*> lines;
    std::vector<Box> boxes;
    for (const Line& line : world_->track.lines) {
        if (line.type == LineType::scenery) continue;
        lines.push_back(&line);
        boxes.push_back({line.from, line.from});
        boxes.back().include(line.to);
    }
    const scene::BoxTree index(boxes);

    const auto is_hidden = [&](int frame, double reach) {
        const Vec2 body = subject_at(frame);
        const Vec3 sight = in_space(anchor_at(frame) - body) + boom_at(frame, reach);
        const Vec2 way_out = body + on_track(sight) * (half_deck_px / sight.z);
        Box crossed{body, body};
        crossed.include(way_out);
        return std::ranges::any_of(index.overlapping(crossed.grown(4)), [&](std::uint32_t place) {
            const Line& line = *lines[place];
            const Vec2 inward = quarter_turn(scene::unit(line.to - line.from)) * (line.flipped ? -1 : 1);
            const Vec2 to_middle = inward * plank_thickness_px;
            return gap_between(body, way_out, line.from + to_middle, line.to + to_middle) < plank_thickness_px + 1;
        });
    };

    // Each need is spread as far as the mean reaches, so that the mean still meets it.
    constexpr int spread_frames = 24;
    constexpr int steps = 8;
    const int last = world_->last_frame();
    reaches_.assign(last + 1, 1);
    for (int frame = 0; frame <= last; ++frame) {
        int step = steps;
        while (step > 0 && is_hidden(frame, static_cast<double>(step) / steps)) --step;
        for (int near = std::max(0, frame - spread_frames); near <= std::min(last, frame + spread_frames); ++near)
            reaches_[near] = std::min(reaches_[near], static_cast<double>(step) / steps);
    }
    reaches_ = steadied(reaches_, spread_frames);
}

Axes Steadicam::eye_at(double frame) const {
    const double tilt = value_at(tilts_, frame);
    const Vec2 swing = math::direction(math::pi * value_at(swings_, frame));
    const Vec3 anchor = in_space(anchor_at(frame));
    const Vec3 up = turned_about({0, 1, 0}, towards_viewer, tilt);
    if (view_ == scene::Viewpoint::first_person) {
        constexpr double dip = 0.34;
        return axes_along(anchor, turned_about({swing.x, -dip, -swing.y}, towards_viewer, tilt), up);
    }
    const Vec3 boom = boom_at(frame, value_at(reaches_, frame));
    const Vec3 look_ahead = turned_about({11 * swing.x, 3, 0}, towards_viewer, tilt);
    return axes_along(anchor + boom, look_ahead - boom, up);
}

}  // namespace sledsong::coaster
