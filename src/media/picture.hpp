#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "scene/draw_list.hpp"
#include "sledsong/result.hpp"

namespace sledsong::media {

/// Fills `pixels`, each 0x..RRGGBB, row by row from the top. There must be as many as the list's size asks.
[[nodiscard]] std::optional<Error> rasterise(const scene::DrawList& list, std::span<std::uint32_t> pixels);

Result<std::string> png_of(const scene::DrawList& list);
Result<std::string> png_of(std::span<std::uint32_t> pixels, scene::Size size);

/// Text becomes outlines, so the file needs no fonts.
Result<std::string> svg_of(const scene::DrawList& list);

}  // namespace sledsong::media
