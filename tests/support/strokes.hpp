#pragma once

#include "ride/ride.hpp"
#include "sledsong/track.hpp"

namespace sledsong::testing {

/// Adds a plain line and its hidden boost, which brakes if it is negative. Gives the plain line's id.
inline std::int32_t add_boosted(Track& track, Vec2 from, Vec2 to, int boost, bool flipped = false) {
    const auto next_id = [&] { return static_cast<std::int32_t>(track.lines.size()) + 1; };
    const std::int32_t id = next_id();
    track.lines.push_back({.id = id, .from = from, .to = to, .flipped = flipped});
    if (boost < 0) std::swap(from, to);
    for (int i = 1; i <= std::abs(boost); ++i) {
        const Vec2 sunk{0, 0.002 * i};
        track.lines.push_back({.id = next_id(),
                               .type = LineType::red,
                               .from = from + sunk,
                               .to = to + sunk,
                               .flipped = flipped != (boost < 0)});
    }
    return id;
}

/// He lands on a D, and slides 300 px along its stroke: to the right if `way` is 1, and tail first if it is -1.
inline Track held_note_track(int boost, double way = 1) {
    Track track{.duration_frames = 90, .riders = {{.velocity = {5 * way, 0}}}};
    for (int i = 0; i < 5; ++i) add_boosted(track, {way * 60 * i, 12}, {way * 60 * (i + 1), 12}, boost, way < 0);
    const int frame = ride::ride_track(track).front().first_touch_of(1)->frame;
    track.choreography = Choreography{.cues = {{.frame = frame, .line = 1, .pitch = 62}}};
    return track;
}

}  // namespace sledsong::testing
