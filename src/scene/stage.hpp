#pragma once

#include <vector>

#include "scene/look.hpp"
#include "scene/view.hpp"

namespace sledsong::scene {

inline bool is_tall(Size size) { return size.height_px > size.width_px; }

/// What phone apps leave free of a tall picture. They put their name at the top, their buttons down the right, and
/// their captions at the foot. Any other picture is all free.
inline Box clear_of_buttons(Size size) {
    const Vec2 corner = box_of(size).high;
    if (!is_tall(size)) return box_of(size);
    return {{0.05 * corner.x, 0.12 * corner.y}, {0.87 * corner.x, 0.77 * corner.y}};
}

/// Words that take up the top or the foot of the picture for a while.
struct Cover {
    Span span;
    double top_px = 0;  ///< What they leave lies between these two.
    double bottom_px = 0;
};

/// The part of the picture in which the riders are kept.
struct Stage {
    Box box_px;
    std::vector<Cover> covers;
};

}  // namespace sledsong::scene
