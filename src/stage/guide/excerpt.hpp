#pragma once

#include "stage/staging.hpp"

namespace sledsong::stage {

/// Part of a staging as a ride of its own, which is quick to lay out however long the song is.
struct Excerpt {
    Staging staging;
    int earlier_frames = 0;   ///< By which its frames come before the song's.
    std::vector<int> places;  ///< Of its placements, among the song's.
};

/// It has all the placements that touch the span, whole, and a hit on either side of it if there is one.
Excerpt excerpt_of(const Staging& staging, Span span);

/// A hit some way after the frame, at which one piece of a guide can give way to the next. None if the end is near.
std::optional<int> seam_after(int frame, double hand, const Staging& staging);

}  // namespace sledsong::stage
