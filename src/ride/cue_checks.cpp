#include "ride/cue_checks.hpp"

#include <algorithm>

#include "ride/checks/checks.hpp"
#include "ride/loops.hpp"

namespace sledsong::ride {
namespace {

constexpr int air_frames_after_takeoff = 6;

bool lands(const Ride& ride, const Cue& cue) {
    const auto touch = ride.first_touch_frames.find(cue.line);
    return touch != ride.first_touch_frames.end() && touch->second == cue.frame && touches_down(ride.frames, cue.frame);
}

bool takes_off(const Ride& ride, const Cue& cue) {
    if (cue.frame < 1 || cue.frame > std::ssize(ride.frames) - air_frames_after_takeoff) return false;
    return ride.frames[cue.frame - 1].touching &&
           std::ranges::none_of(std::span(ride.frames).subspan(cue.frame, air_frames_after_takeoff), &Frame::touching);
}

checks::Passage passage_of(const Ride& ride, const physics::Grid& grid, const Cue& cue) {
    const auto first = std::ranges::lower_bound(ride.touchdowns, cue.frame, {}, &Touchdown::frame);
    const auto end = std::ranges::upper_bound(first, ride.touchdowns.end(), cue.end_frame, {}, &Touchdown::frame);
    return {&ride, &grid, stretch(ride.frames, cue.frame, cue.end_frame + 1), {first, end}};
}

}  // namespace

bool meets(const Ride& ride, const Cue& cue) {
    return cue.kind == CueKind::landing ? lands(ride, cue) : cue.kind == CueKind::takeoff && takes_off(ride, cue);
}

bool meets(const Ride& ride, const physics::Grid& grid, const Cue& cue) {
    const checks::Passage passage = passage_of(ride, grid, cue);
    switch (cue.kind) {
    case CueKind::landing:
    case CueKind::takeoff: return meets(ride, cue);
    case CueKind::loop: return count_loops(ride.frames, cue.frame, cue.end_frame) > 0;
    case CueKind::arc: return checks::arc(passage);
    case CueKind::flip: return checks::flip(passage);
    case CueKind::ceiling: return checks::ceiling(passage);
    case CueKind::zigzag: return checks::zigzag(passage);
    case CueKind::wall: return checks::wall(passage);
    case CueKind::turnaround: return checks::turnaround(passage);
    case CueKind::tube: return checks::tube(passage);
    case CueKind::stairs: return checks::stairs(passage);
    case CueKind::slam: return checks::slam(passage);
    case CueKind::fall: return checks::fall(passage);
    case CueKind::hills: return checks::hills(passage);
    }
    return false;
}

}  // namespace sledsong::ride
