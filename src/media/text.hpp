#pragma once

#include <string>
#include <string_view>

#include "sledsong/song.hpp"

namespace sledsong::media {

/// Valid UTF-8, and short enough to lay out in every frame or to pass as an argument.
std::string short_valid_text(std::string_view text);

/// For any encoding that iconv knows. Bytes that are not in it are left as they are.
Result<TextDecoder> text_decoder_for(const std::string& encoding);

}  // namespace sledsong::media
