#pragma once

#include <span>

#include "coaster/axes.hpp"
#include "coaster/world.hpp"

namespace sledsong::coaster {

inline Axes axes_of(const Camera& camera) { return axes_along(camera.position, camera.forward, camera.up); }

/// Half the picture's width and height, at a depth of 1.
Vec2 spread_of(double field_of_view, double aspect);

/// A drag takes the picture with it, by half a turn for the full width or height.
Axes glanced(const Axes& eye, Glance glance);

/// `lens` put at the eye.
Camera placed(Camera lens, const Axes& eye);

/// A camera that just shows all the points, looking along `heading`. A drag turns them.
Camera camera_over(std::span<const Vec3> points, Vec3 heading, const Framing& framing);

/// Sets the camera, and empties what the last picture left.
void start_view(View& view, const Framing& framing, double seconds, const Camera& camera);

/// Lists the chunks that the view's camera may see, and those whose shadows its light may show.
void list_chunks(std::span<const Chunk> chunks, View& view);

}  // namespace sledsong::coaster
