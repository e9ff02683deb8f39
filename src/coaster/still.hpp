#pragma once

#include "coaster/world.hpp"

/// For those who draw a world without its shaders.
namespace sledsong::coaster {

/// A dome in the colours of the view's sky, 105 m about its origin, with whatever in that sky is opaque.
Mesh still_sky_of(const View& view);

}  // namespace sledsong::coaster
