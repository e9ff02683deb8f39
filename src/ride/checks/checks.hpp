#pragma once

#include "ride/ride.hpp"
#include "sledsong/set_pieces.hpp"

/// Whether a part of a ride holds a set piece. docs/track-file.md defines each kind.
namespace sledsong::ride::checks {

/// The part of a ride that a cue speaks of.
struct Passage {
    const Ride* ride;
    const physics::Grid* grid;
    int first_frame;
    int last_frame;
    std::span<const Frame> frames;
    std::span<const Touchdown> touchdowns;
};

// One for each row, under its identifier.
#define SLEDSONG_DECLARE_CHECK(identifier, ...) bool identifier(const Passage& passage);
SLEDSONG_SET_PIECES(SLEDSONG_DECLARE_CHECK)
#undef SLEDSONG_DECLARE_CHECK

}  // namespace sledsong::ride::checks
