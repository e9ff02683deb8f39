#pragma once

/// Two operations of `Lanes` for a plain double, so that one template serves both.
namespace sledsong::math {

inline double select(bool condition, double yes, double no) { return condition ? yes : no; }
inline bool both(bool a, bool b) { return a && b; }

}  // namespace sledsong::math
