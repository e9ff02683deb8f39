#pragma once

#include "stage/timetable.hpp"

namespace sledsong::stage {

/// Adds the placement, and a smaller one in each other hearing of its music that has room.
void add_with_echoes(Timetable& timetable, const Placement& placement);

/// Puts one kind of set piece at its best places, `appetite` times as often as usual. Each comes back with its music.
void scatter(Timetable& timetable, CueKind kind, double appetite);

}  // namespace sledsong::stage
