#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "media/image.hpp"

namespace sledsong::media {

/// Fills `pixels` row by row from the top. There must be as many as the list's size asks. Each is 0x..RRGGBB or, if the
/// list's background is not opaque, premultiplied 0xAARRGGBB.
[[nodiscard]] std::optional<Error> rasterise(const scene::DrawList& list, std::span<std::uint32_t> pixels,
                                             const Images& images = {});

/// The same, over the opaque picture that the pixels hold.
[[nodiscard]] std::optional<Error> lay_over(const scene::DrawList& list, std::span<std::uint32_t> pixels);

Result<std::string> png_of(const scene::DrawList& list, const Images& images = {});
Result<std::string> png_of(std::span<const std::uint32_t> pixels, scene::Size size, bool has_alpha = false);

}  // namespace sledsong::media
