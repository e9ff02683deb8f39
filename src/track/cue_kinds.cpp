#include "track/cue_kinds.hpp"

#include <array>
#include <utility>

namespace sledsong {
namespace {

constexpr std::array<std::pair<CueKind, std::string_view>, 3> kinds{{
    {CueKind::landing, "landing"},
    {CueKind::takeoff, "takeoff"},
    {CueKind::loop, "loop"},
}};

}  // namespace

std::string_view name_of(CueKind kind) {
    for (const auto& [known, name] : kinds) {
        if (known == kind) return name;
    }
    return "unknown";
}

std::optional<CueKind> track::cue_kind_named(std::string_view name) {
    for (const auto& [kind, known] : kinds) {
        if (known == name) return kind;
    }
    return std::nullopt;
}

}  // namespace sledsong
