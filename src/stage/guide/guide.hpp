#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "stage/guide/wishes.hpp"

namespace sledsong::stage {

/// A piece of the guide that the search follows with one stroke: a stay on a line, and perhaps a flight from its end.
/// It takes him up as he is on the frame before its first.
struct Step {
    int frame = 0;
    int frames = 0;
    int hit =
        -1;  ///< That it begins on, among those around its piece. Without one, it carries on the last step's line.
    double hand = 1;
    double flight_frames = 0;  ///< With 0, the next step carries on its line.
    double somersault = 0;     ///< As in `Touch`.
    std::optional<int> takeoff_frame;
    bool boost = false;
    bool firm = false;
    bool pinned = false;  ///< He must keep to the guide's very place, because he will pass there again.
    bool in_lane = false;
    bool pad_is_set = false;
    bool slam = false;
    bool straight = false;
    bool toothed = false;

    Vec2 from;
    Vec2 arrival;  ///< His velocity there.
    double impact = 0;
    double pad_slope = 0;
    double pad_speed = 0;
    double exit_slope = 0;
    double exit_speed = 0;
    double push = 0;  ///< From boost, in pixels a frame².

    double contact_frames() const { return frames - flight_frames; }
    bool flies() const { return flight_frames > 0; }
    Vec2 launch() const { return Heading{hand, exit_slope}.along() * exit_speed; }
};

/// A ride that a point with his weight could make, and so one that he very nearly can. It is laid a piece at a time.
struct Guide {
    std::vector<Step> steps;  ///< The last is his stop, or else only tells how the next piece takes him up.
    std::vector<Vec2> path;   ///< His centre on each frame.
    std::vector<Span> roofs;
    std::vector<int> strays;  ///< The frames of the steps that could not launch him as a figure asked.
    bool reaches_the_end = true;
    int run_out_frame = all_time.last;  ///< From here on he has only to stop.
    Ending ending = Ending::rest;
    int end_frame = 0;  ///< As in `Wishes`.
};

/// Where a guide takes him up.
struct Outset {
    std::vector<Vec2> path;  ///< His centre on each frame so far. Unless that is only frame 0, a hit comes next.
    Vec2 velocity{0.4, 0};
    double hand = 1;
    std::span<const Vec2> older;  ///< Where an excerpt's frame 0 is not the ride's, the last minutes before that.
};

/// What a guide is laid by, besides the staging.
struct Terms {
    const Settings& settings;
    const Tuning& tuning;
    const Lane* lane = nullptr;
    int rehearsed_frame = 0;  ///< The figures that begin before it have been seen to show already.
};

/// With no piece yet.
Guide guide_from(Outset outset);

/// It eases or takes out of `staging` the placements that would bring him into his own track. An ensemble's guides are
/// in one piece.
void lay_piece(Guide& guide, Staging& staging, const Terms& terms);

/// All its pieces.
Guide guide_for(Staging& staging, const Outset& outset, const Terms& terms);

/// Eases and takes out as laying the guide up to the frame would.
void rehearse(Staging& staging, const Terms& terms, int until_frame, const std::function<void()>& after_easing = {});

}  // namespace sledsong::stage
