#pragma once

#include "stage/staging.hpp"

namespace sledsong::stage {

struct Likeness {
    double share = 0;  ///< 1 for the same notes at the same times, and about 0.25 for another tune at the same tempo.
    int shift_frames = 0;
};

/// How like the hits in `span` are to those from about `earlier_frame` on, at the shift that suits them best. A verse
/// with new words is the same music to a viewer, though it is not the same note for note.
Likeness likeness_of(const Hits& hits, Span span, int earlier_frame);

}  // namespace sledsong::stage
