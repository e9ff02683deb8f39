#pragma once

#include <optional>
#include <string_view>

#include "sledsong/cue.hpp"

namespace sledsong::track {

std::optional<CueKind> cue_kind_named(std::string_view name);

/// The same for a cue that a person asks for, who may leave out hyphens or use a summary's words. Any hit is a landing,
/// since the planner chooses how to strike it.
std::optional<CueKind> draft_kind_named(std::string_view name);

}  // namespace sledsong::track
