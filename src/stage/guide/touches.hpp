#pragma once

#include "stage/guide/wishes.hpp"

namespace sledsong::stage {

/// The line is the note: a dash for a short one, a long curve for a held one, and air for a rest.
void touch_notes(Wishes& wishes);

/// Shortens the flights that would end too hard in the curves that the figures have drawn.
void fit_touches_to_curves(Wishes& wishes);

/// The shortest stay on a line that both ends of his runners touch.
inline double least_contact_frames(double speed) { return (to_nose_px + 1) / std::max(speed, 2.0); }

}  // namespace sledsong::stage
