#pragma once

#include "coaster/country/caves.hpp"

namespace sledsong::coaster {

/// It lasts until the next.
struct Cut {
    int frame = 0;
    scene::Viewpoint viewpoint = scene::Viewpoint::chase;
};

/// The director's: at the edges of phrases, each to the view that shows its figures best. The first is on frame 0.
std::vector<Cut> cuts_of(const Journey& journey, const Caves& caves);

}  // namespace sledsong::coaster
