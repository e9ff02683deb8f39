#pragma once

#include "scenery/ground.hpp"

namespace sledsong::scenery {

/// Line art for the notes that he does not strike, each where he is when it sounds: a bead on his path for the tune, a
/// star over him for another voice, a rainbow for a chord, a puff on the land for a drum, and a ripple in it for the
/// bass.
void draw_note_marks(Drawing& drawing, const Choreography& choreography, const ride::Ride& ride,
                     const Grounds& grounds);

}  // namespace sledsong::scenery
