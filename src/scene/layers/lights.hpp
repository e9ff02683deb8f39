#pragma once

#include <vector>

#include "scene/layers/brush.hpp"

namespace sledsong::scene {

/// A note of another voice. It waits ahead, high or low by its pitch, and lights as he passes.
struct Light {
    ShownNote note;
    Vec2 at;
    double size = 0;
    double age_frames = 0;
    double shown = 0;  ///< From 0 to 1, as is the flash, which is 1 on its frame.
    double flash = 0;
    double warmth = 0;  ///< 0 until it is lit, and 1 while it sounds; then it dims.
    Colour colour;
};

/// Those in view.
std::vector<Light> lights_of(const Brush& brush);

}  // namespace sledsong::scene
