#include "track/cue_kinds.hpp"

#include "settings/cue_names.hpp"

namespace sledsong {

using settings::cue_names;

std::string_view name_of(CueKind kind) {
    const auto index = static_cast<std::size_t>(kind);
    return index < cue_names.size() ? cue_names[index] : "unknown";
}

std::optional<CueKind> track::cue_kind_named(std::string_view name) {
    for (std::size_t i = 0; i < cue_names.size(); ++i) {
        if (cue_names[i] == name) return static_cast<CueKind>(i);
    }
    return std::nullopt;
}

}  // namespace sledsong
