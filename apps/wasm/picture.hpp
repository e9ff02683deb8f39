#pragma once

#include <cstddef>

#include "scene/draw_list.hpp"

namespace sledsong::wasm {

/// Where the last picture lies, in 32-bit words.
struct Picture {
    Colour background;
    const scene::Shape* shapes = nullptr;
    std::size_t shape_count = 0;
    const scene::Verb* verbs = nullptr;
    std::size_t verb_count = 0;
    const float* coordinates = nullptr;
    std::size_t coordinate_count = 0;
    const scene::Axis* axes = nullptr;
    std::size_t axis_count = 0;
};

// As picture.js and its readers take them.
static_assert(sizeof(Picture) == 36 && sizeof(scene::Axis) == 20 && sizeof(scene::Shape) == 16 &&
              offsetof(scene::Shape, colour) == 1 && offsetof(scene::Shape, width_px) == 8 &&
              offsetof(scene::Shape, verb_count) == 12);

/// Its labels become the reply.
Picture picture_of(const scene::DrawList& list);

}  // namespace sledsong::wasm
