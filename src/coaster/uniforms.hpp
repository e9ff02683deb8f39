#pragma once

#include <string>
#include <vector>

#include "coaster/world.hpp"

namespace sledsong::coaster {

/// The numbers of the block in shaders/shot.glsl.
std::vector<float> uniforms_of(const View& view);

/// The lines that leave out of shaders/solid.glsl what the view has no use for.
std::string defines_of(const View& view);

}  // namespace sledsong::coaster
