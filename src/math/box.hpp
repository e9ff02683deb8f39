#pragma once

#include <algorithm>
#include <limits>

#include "math/vec2.hpp"

namespace sledsong {

/// An upright rectangle. It starts empty.
struct Box {
    Vec2 low{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    Vec2 high{-std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};

    void include(Vec2 point) { include(Box{point, point}); }

    void include(const Box& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
    }

    Box grown(double margin) const { return {low - Vec2{margin, margin}, high + Vec2{margin, margin}}; }
    Vec2 centre() const { return (low + high) * 0.5; }
    Vec2 size() const { return high - low; }

    bool overlaps(const Box& other) const {
        // Without branches, which could seldom be predicted.
        return (int{low.x <= other.high.x} & int{other.low.x <= high.x} & int{low.y <= other.high.y} &
                int{other.low.y <= high.y}) != 0;
    }
};

}  // namespace sledsong
