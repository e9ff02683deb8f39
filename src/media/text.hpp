#pragma once

#include <string>
#include <string_view>

namespace sledsong::media {

/// Valid UTF-8, and short enough to lay out in every frame or to pass as an argument.
std::string short_valid_text(std::string_view text);

}  // namespace sledsong::media
