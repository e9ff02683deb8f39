#pragma once

#include <optional>
#include <string_view>

#include "sledsong/cue.hpp"

namespace sledsong::track {

std::optional<CueKind> cue_kind_named(std::string_view name);

}  // namespace sledsong::track
