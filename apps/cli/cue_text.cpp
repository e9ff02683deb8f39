#include "cue_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "console.hpp"
#include "sledsong/line.hpp"

namespace sledsong::cli {
namespace {

constexpr std::size_t most_times_listed = 8;

std::string cues_counted(std::size_t count, CueKind kind) {
    switch (kind) {
    case CueKind::takeoff: return counted(count, "take-off");
    case CueKind::ceiling: return counted(count, "ceiling hit");
    case CueKind::wall: return counted(count, "wall hit");
    case CueKind::stairs: return counted(count, "staircase");
    case CueKind::hills: return counted(count, "range") + " of hills";
    default: return counted(count, name_of(kind));
    }
}

std::map<CueKind, std::vector<int>> frames_by_kind(std::span<const Cue> cues) {
    std::map<CueKind, std::vector<int>> frames;
    for (const Cue& cue : cues) frames[cue.kind].push_back(cue.frame);
    return frames;
}

}  // namespace

std::string frame_time(int frame) { return clock_time(static_cast<double>(frame) / frames_per_second); }

std::string cue_counts(std::span<const Cue> cues) {
    std::vector<std::string> counts;
    for (const auto& [kind, frames] : frames_by_kind(cues)) counts.push_back(cues_counted(frames.size(), kind));
    return counts.empty() ? "no cues" : fmt::to_string(fmt::join(counts, ", "));
}

void print_cue_times(std::string_view heading, std::span<const Cue> cues) {
    for (const auto& [kind, frames] : frames_by_kind(cues)) {
        std::vector<std::string> times(std::min(frames.size(), most_times_listed));
        std::ranges::transform(std::span(frames).first(times.size()), times.begin(), frame_time);
        const std::size_t unlisted = frames.size() - times.size();
        fmt::print("{} {}, at {}{}\n", heading, cues_counted(frames.size(), kind), fmt::join(times, ", "),
                   unlisted > 0 ? fmt::format(" and {} more (--json lists all)", unlisted) : "");
    }
}

}  // namespace sledsong::cli
