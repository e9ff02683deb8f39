#pragma once

#include <span>

#include "listen/candidates.hpp"

namespace sledsong::listen {

/// How a voice moves over a stretch. Shares are of its moves from one note to the next.
struct Manner {
    double mean_pitch = 0;
    double mean_velocity = 0;
    double chord_share = 0;
    double same_share = 0;    ///< To the same pitch.
    double step_share = 0;    ///< By a second or a third.
    double leap_share = 0;    ///< By more than a fifth.
    double return_share = 0;  ///< Back to the pitch before, as in a tremolo or a broken chord.
    double uneven_share = 0;  ///< Plainly slower or quicker than the move before.
    double legato_share = 0;
    double active_seconds = 0;  ///< With each long rest counted short.
    double notes_per_second = 0;
};

/// There must be a step.
Manner manner_of(std::span<const Voice::Step> steps);

}  // namespace sledsong::listen
