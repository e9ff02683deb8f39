#pragma once

#include <string>

#include "media/image.hpp"

namespace sledsong::media {

/// Words stay text, which an editor can change.
Result<std::string> svg_of(const scene::DrawList& list, const Images& images = {});

}  // namespace sledsong::media
