#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sledsong::settings {

/// For each item of `--voices`, its parts as `--parts` would list them.
std::vector<std::string> voices_in(std::string_view text);

}  // namespace sledsong::settings
