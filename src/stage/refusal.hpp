#pragma once

#include <string_view>

#include "sledsong/cue.hpp"

namespace sledsong::stage {

/// Why something that was asked for is not in the ride.
enum class Cause {
    outside_music,
    no_room,
    taken,
    too_close,
    passed_over,
    needs_boost,
    needs_solo,
    notes_are_given,
    no_such_parts,
    own_track,
    no_way,
    too_slight,
    overruled,
    not_for_coaster,
};

struct CauseText {
    std::string_view cause;
    std::string_view help;
};

CauseText text_of(Cause cause);

struct Refusal {
    Cue cue;
    Cause cause = Cause::no_room;
    int direction = -1;
};

}  // namespace sledsong::stage
