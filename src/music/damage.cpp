#include "music/damage.hpp"

#include <fmt/core.h>

#include <string_view>

namespace sledsong::music {
namespace {

std::string_view describe(Damage damage) {
    switch (damage) {
    case Damage::wrong_length: return "states a wrong length; it was read to its real end";
    case Damage::stray_bytes: return "comes after stray bytes, which were skipped";
    case Damage::cut_short: return "is cut short; its complete events were kept, but the song may lack its end";
    case Damage::bytes_after_end: return "goes on after its end marker; the rest was left out";
    case Damage::data_over_127: return "has a data byte over 127, which was read as 127";
    case Damage::no_status: return "has an event without a status byte, which was skipped";
    case Damage::system_message: return "has a system message that belongs in no file, which was skipped";
    case Damage::bad_tempo: return "has a zero or incomplete tempo, which was ignored";
    }
    return "is damaged";
}

}  // namespace

void DamageLog::record(Damage damage, std::size_t track) {
    Extent& extent = extents_.try_emplace(damage, Extent{.first_track = track}).first->second;
    extent.other_tracks = extent.other_tracks || track != extent.first_track;
}

std::vector<std::string> DamageLog::warnings() const {
    std::vector<std::string> lines;
    for (const auto& [damage, extent] : extents_) {
        lines.push_back(fmt::format("track {} {}", extent.first_track + 1, describe(damage)));
        if (extent.other_tracks) lines.back() += " (other tracks too)";
    }
    return lines;
}

}  // namespace sledsong::music
