#include "track/cue_kinds.hpp"

#include "settings/cue_names.hpp"

namespace sledsong {

std::string_view name_of(CueKind kind) {
    for (const settings::KindNames& names : settings::kind_names) {
        if (names.kind == kind) return names.saved;
    }
    return "unknown";
}

std::optional<CueKind> track::cue_kind_named(std::string_view name) {
    for (const settings::KindNames& names : settings::kind_names) {
        if (names.saved == name) return names.kind;
    }
    return std::nullopt;
}

std::optional<CueKind> track::draft_kind_named(std::string_view name) {
    const auto bare = [](std::string_view words) {
        std::string letters(words);
        std::erase_if(letters, [](char letter) { return letter == '-' || letter == ' '; });
        return letters;
    };
    const std::string wanted = bare(name);
    for (const settings::KindNames& names : settings::kind_names) {
        if (names.kind != CueKind::crash && (wanted == bare(names.saved) || wanted == bare(names.one)))
            return is_hit(names.kind) ? CueKind::landing : names.kind;
    }
    return std::nullopt;
}

}  // namespace sledsong
