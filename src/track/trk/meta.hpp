#pragma once

#include <map>
#include <span>

#include "sledsong/convert.hpp"

/// A .trk file's tail of KEY=value entries, and its line triggers. What is only for show is kept in the fields that the
/// desktop programs' JSON has for it.
namespace sledsong::track {

/// The kept field in which a .trk file's track has the `musicStart` of the block that it could not hold.
inline constexpr std::string_view music_start_key = "sledsongMusicStart";

struct LineTrigger {
    double zoom = 0;
    int frames = 0;
};

/// By line id.
using LineTriggers = std::map<std::int32_t, LineTrigger>;

[[nodiscard]] std::optional<Error> read_meta(std::span<const std::string_view> entries, const LineTriggers& triggers,
                                             Track& track);

struct Meta {
    std::vector<std::string> entries;
    LineTriggers triggers;
    std::vector<std::string> lost_fields;
};

Meta meta_of(const Track& track, bool states_physics);

}  // namespace sledsong::track
