#pragma once

#include <algorithm>
#include <cmath>

#include "math/box.hpp"
#include "scene/draw_list.hpp"

namespace sledsong::scene {

inline Box box_of(Size size) {
    return {{0, 0}, {static_cast<double>(size.width_px), static_cast<double>(size.height_px)}};
}

/// One pixel of a 1080p picture, in this picture's pixels. Whatever is not part of the world is sized in these.
inline double dot_px_of(Size size) { return std::min(size.width_px, size.height_px) / 1080.0; }

/// A part of the picture, and the part of the world that it shows.
struct View {
    Box window_px;
    Vec2 centre;       ///< The point of the world in the middle of the window.
    double scale = 1;  ///< Picture pixels to a track pixel.

    Vec2 to_picture(Vec2 point) const { return window_px.centre() + (point - centre) * scale; }

    Box world() const {
        const Vec2 half = window_px.size() * (0.5 / scale);
        return {centre - half, centre + half};
    }

    /// A width in track pixels that is raised, where need be, so as not to vanish in the picture.
    double at_least(double width, double least_picture_px) const { return std::max(width, least_picture_px / scale); }

    bool shows(Vec2 point, double radius) const { return world().overlaps(Box{point, point}.grown(radius)); }
};

}  // namespace sledsong::scene
