#include "track/cue_kinds.hpp"

#include <array>
#include <utility>

namespace sledsong {
namespace {

constexpr std::array<std::pair<CueKind, std::string_view>, 14> kinds{{
    {CueKind::landing, "landing"},
    {CueKind::takeoff, "takeoff"},
    {CueKind::loop, "loop"},
    {CueKind::arc, "arc"},
    {CueKind::flip, "flip"},
    {CueKind::ceiling, "ceiling"},
    {CueKind::zigzag, "zigzag"},
    {CueKind::wall, "wall"},
    {CueKind::turnaround, "turnaround"},
    {CueKind::tube, "tube"},
    {CueKind::stairs, "stairs"},
    {CueKind::slam, "slam"},
    {CueKind::fall, "fall"},
    {CueKind::hills, "hills"},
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
