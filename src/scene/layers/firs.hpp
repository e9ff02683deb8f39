#pragma once

#include "scene/pen.hpp"

namespace sledsong::scene {

inline void trace_fir(Pen& pen, Vec2 foot, double height, double slenderness = 1) {
    static constexpr std::array<Vec2, 8> side{
        {{0.04, 0.1}, {0.04, -0.1}, {0.3, -0.08}, {0.13, -0.36}, {0.23, -0.34}, {0.08, -0.62}, {0.15, -0.6}, {0, -1}}};
    const auto at = [&](Vec2 point, double way) { return foot + Vec2{way * point.x / slenderness, point.y} * height; };
    pen.move(at(side.front(), -1));
    for (std::size_t i = 1; i < side.size(); ++i) pen.line(at(side[i], -1));
    for (std::size_t i = side.size() - 1; i-- > 0;) pen.line(at(side[i], 1));
    pen.close();
}

}  // namespace sledsong::scene
