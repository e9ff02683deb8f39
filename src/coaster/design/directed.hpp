#pragma once

#include <array>
#include <string_view>

#include "coaster/design/design.hpp"
#include "sledsong/song.hpp"

namespace sledsong::coaster {

/// The keys of the settings that make any difference to a coaster.
inline constexpr auto heeded_settings = std::to_array<std::string_view>(
    {"landings", "excitement", "speed", "loops", "setPieces", "take", "parts", "from", "to", "minGap"});

struct DirectedDesign {
    Design design;
    std::vector<UnmetDirection> unmet_directions;
};

/// Stages the song for one car, follows such directions as a coaster can, and designs it.
Result<DirectedDesign> design_for(const Song& song, Settings settings, const std::vector<Direction>& directions = {});

}  // namespace sledsong::coaster
