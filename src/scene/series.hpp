#pragma once

#include <vector>

namespace sledsong::scene {

/// One value for each frame.
using Series = std::vector<double>;

double held_at(const Series& series, int frame);

/// Three running means, each as far forwards in time as backwards: nearly a Gaussian, which never overshoots.
Series smoothed(Series series, int radius);

/// A smooth series that is nowhere below this one.
Series draped(const Series& series, int radius);

}  // namespace sledsong::scene
