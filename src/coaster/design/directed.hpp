#pragma once

#include <array>
#include <string_view>

#include "coaster/design/design.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::coaster {

/// The keys of the settings that make any difference to a coaster.
inline constexpr auto heeded_settings = std::to_array<std::string_view>(
    {"landings", "excitement", "speed", "loops", "setPieces", "take", "parts", "from", "to", "minGap"});

struct DirectedDesign {
    Design design;
    std::vector<UnmetDirection> unmet_directions;
};

/// Stages the song for one train, and designs it. Of the edits it follows the cues, the directions and the lyrics.
Result<DirectedDesign> design_for(const Song& given, Settings settings, const Edits& edits = {});

}  // namespace sledsong::coaster
