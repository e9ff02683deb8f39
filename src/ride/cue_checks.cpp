#include "ride/cue_checks.hpp"

#include <algorithm>

#include "ride/checks/checks.hpp"

namespace sledsong::ride {
namespace {

constexpr int air_frames_after_takeoff = 6;
constexpr double least_bump_px_per_frame = 1.2;

constexpr std::array set_piece_checks{
#define SLEDSONG_CHECK(identifier, ...) &checks::identifier,
    SLEDSONG_SET_PIECES(SLEDSONG_CHECK)
#undef SLEDSONG_CHECK
};

bool first_touches(const Ride& ride, const Cue& cue) {
    const FirstTouch* touch = ride.first_touch_of(cue.line);
    return touch != nullptr && touch->frame == cue.frame;
}

bool lands(const Ride& ride, const Cue& cue) {
    return first_touches(ride, cue) && touches_down(ride.frames, cue.frame);
}

bool bumps(const Ride& ride, const Cue& cue) {
    return cue.frame >= 2 && first_touches(ride, cue) &&
           ride.first_touch_of(cue.line)->px_per_frame >= least_bump_px_per_frame;
}

bool takes_off(const Ride& ride, const Cue& cue) {
    if (cue.frame < 1 || cue.frame > std::ssize(ride.frames) - air_frames_after_takeoff) return false;
    return ride.frames[cue.frame - 1].touching &&
           std::ranges::none_of(std::span(ride.frames).subspan(cue.frame, air_frames_after_takeoff), &Frame::touching);
}

checks::Passage passage_of(const Ride& ride, const physics::Grid& grid, const Cue& cue) {
    const auto first = std::ranges::lower_bound(ride.touchdowns, cue.frame, {}, &Touchdown::frame);
    const auto end = std::ranges::upper_bound(first, ride.touchdowns.end(), cue.end_frame, {}, &Touchdown::frame);
    return {&ride, &grid, cue.frame, cue.end_frame, stretch(ride.frames, cue.frame, cue.end_frame + 1), {first, end}};
}

}  // namespace

bool meets(const Ride& ride, const Cue& cue) {
    if (cue.kind == CueKind::landing) return lands(ride, cue);
    if (cue.kind == CueKind::bump) return bumps(ride, cue);
    if (cue.kind == CueKind::crash) return ride.crash_frame == cue.frame;
    return cue.kind == CueKind::takeoff && takes_off(ride, cue);
}

bool meets(const Ride& ride, const physics::Grid& grid, const Cue& cue) {
    const std::size_t row = row_of(cue.kind);
    return row < set_piece_checks.size() ? set_piece_checks[row](passage_of(ride, grid, cue)) : meets(ride, cue);
}

}  // namespace sledsong::ride
