#include "ride/cue_checks.hpp"

#include <algorithm>
#include <array>

#include "ride/loops.hpp"

namespace sledsong::ride {
namespace {

constexpr int air_frames_before_landing = 2;
constexpr int air_frames_after_takeoff = 6;

bool in_air(const Ride& ride, int first_frame, int frame_count) {
    if (first_frame < 0 || first_frame > std::ssize(ride.frames) - frame_count) return false;
    return std::ranges::none_of(std::span(ride.frames).subspan(first_frame, frame_count), &Frame::touching);
}

bool lands(const Ride& ride, const Cue& cue) {
    const auto touch = ride.first_touch_frames.find(cue.line);
    return touch != ride.first_touch_frames.end() && touch->second == cue.frame &&
           in_air(ride, cue.frame - air_frames_before_landing, air_frames_before_landing);
}

bool takes_off(const Ride& ride, const Cue& cue) {
    return cue.frame > 0 && in_air(ride, cue.frame, air_frames_after_takeoff) && ride.frames[cue.frame - 1].touching;
}

bool loops(const Ride& ride, const Cue& cue) { return count_loops(ride.frames, cue.frame, cue.end_frame) > 0; }

struct CueCheck {
    CueKind kind;
    bool (*met)(const Ride&, const Cue&);
};

constexpr std::array checks{
    CueCheck{CueKind::landing, lands},
    CueCheck{CueKind::takeoff, takes_off},
    CueCheck{CueKind::loop, loops},
};

}  // namespace

bool meets(const Ride& ride, const Cue& cue) {
    return std::ranges::any_of(checks,
                               [&](const CueCheck& check) { return check.kind == cue.kind && check.met(ride, cue); });
}

}  // namespace sledsong::ride
