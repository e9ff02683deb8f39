#pragma once

#include <cmath>

/// The operations of `Lanes` for a plain double, so that one template serves both.
namespace sledsong::math {

inline double select(bool condition, double yes, double no) { return condition ? yes : no; }
inline double square_root(double value) { return std::sqrt(value); }
inline bool both(bool a, bool b) { return a && b; }
inline bool unless(bool a, bool exception) { return a && !exception; }

}  // namespace sledsong::math
