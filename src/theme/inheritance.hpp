#pragma once

#include <string>
#include <string_view>

#include "json/json.hpp"

namespace sledsong::theme {

/// In lower case, with hyphens between its words and "colour" spelt so.
std::string spelt_key(std::string_view typed);

/// A theme's file with its keys spelt in the one way: by itself, and laid over its base.
struct Inherited {
    json::Json own;
    json::Json whole;
    std::vector<std::string> dropped;  ///< The keys that it takes out of its base.
};

Result<Inherited> with_its_base(std::string_view text);

}  // namespace sledsong::theme
