#pragma once

#include <string>
#include <string_view>

#include "sledsong/outlines.hpp"

/// What the installed fonts have.
namespace sledsong::media {

/// The letters that none has, each once.
std::string missing_letters(std::string_view text);

Outlines outlines_of(std::string_view text);

}  // namespace sledsong::media
