#pragma once

#include "stage/timetable.hpp"

namespace sledsong::stage {

/// Puts one kind of set piece at its best places, `appetite` times as often as usual. Each comes back with its music.
void scatter(Timetable& timetable, CueKind kind, double appetite);

}  // namespace sledsong::stage
