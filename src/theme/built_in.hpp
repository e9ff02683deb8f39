#pragma once

#include <optional>
#include <string_view>

namespace sledsong::theme {

/// The file of a theme that is built in, by its name in any letter case.
std::optional<std::string_view> text_of(std::string_view name);

}  // namespace sledsong::theme
