#pragma once

#include "coaster/country/country.hpp"

namespace sledsong::coaster {

/// Side on to the way that the ride goes, so that it lies along the picture, from a frame to its end.
Camera aerial_camera(const Journey& journey, int first_frame, const Framing& framing);

/// A camera that is on him, risen by a share of the way to the aerial one. It passes over the mountains.
Camera risen(const Camera& camera, const Country& country, double frame, double share, double aspect);

}  // namespace sledsong::coaster
