#pragma once

#include "commands.hpp"
#include "media/image.hpp"
#include "scene/look.hpp"

namespace sledsong::cli {

/// Reads the flags that say how the picture looks, and a theme's file. Errors name their flag or file.
Result<scene::Look> look_for(const RenderRequest& request);

/// Those that the look says it has.
Result<media::Images> images_for(const RenderRequest& request, const scene::Look& look, scene::Size size);

}  // namespace sledsong::cli
