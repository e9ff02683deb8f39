#pragma once

#include <string>
#include <string_view>

#include "sledsong/result.hpp"

namespace sledsong::track {

/// Unpacks lz-string's Base64 form. A character beyond ASCII, which no row of numbers has, becomes "?".
Result<std::string> unpack_lz_string(std::string_view base64);

}  // namespace sledsong::track
