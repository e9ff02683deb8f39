#pragma once

#include <cstdint>
#include <span>

#include "scene/draw_list.hpp"

namespace sledsong::media {

/// Copies a picture of 0x..RRGGBB, and blends the steps of its jagged edges, as FXAA does. In software that costs a
/// twentieth of what more samples would.
void smooth_edges(std::span<const std::uint32_t> jagged, scene::Size size, std::span<std::uint32_t> pixels);

}  // namespace sledsong::media
