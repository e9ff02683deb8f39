#pragma once

#include "coaster/country/almanac.hpp"
#include "coaster/light.hpp"

namespace sledsong::coaster {

/// The colours that a theme gives to the sky and to each material. It says nothing of places.
Light light_of(const Hour& hour);

}  // namespace sledsong::coaster
