#include "cue_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "console.hpp"
#include "settings/cue_names.hpp"
#include "sledsong/line.hpp"

namespace sledsong::cli {
namespace {

constexpr std::size_t most_times_listed = 8;

/// The cues of one kind.
struct Tally {
    std::string words;  ///< "3 staircases"
    std::vector<int> frames;
};

std::vector<Tally> tallies_of(std::span<const Cue> cues) {
    std::vector<Tally> tallies;
    for (const settings::KindNames& names : settings::kind_names) {
        std::vector<int> frames;
        for (const Cue& cue : cues) {
            if (cue.kind == names.kind) frames.push_back(cue.frame);
        }
        if (frames.empty()) continue;
        tallies.push_back(
            {fmt::format("{} {}", frames.size(), frames.size() == 1 ? names.one : names.several), frames});
    }
    return tallies;
}

}  // namespace

std::string frame_time(int frame) { return clock_time(static_cast<double>(frame) / frames_per_second); }

std::string cue_counts(std::span<const Cue> cues) {
    std::vector<std::string> counts;
    for (const Tally& tally : tallies_of(cues)) counts.push_back(tally.words);
    return counts.empty() ? "no cues" : fmt::to_string(fmt::join(counts, ", "));
}

void print_cue_times(std::string_view heading, std::span<const Cue> cues) {
    for (const auto& [words, frames] : tallies_of(cues)) {
        std::vector<std::string> times(std::min(frames.size(), most_times_listed));
        std::ranges::transform(std::span(frames).first(times.size()), times.begin(), frame_time);
        const std::size_t unlisted = frames.size() - times.size();
        fmt::print("{} {}, at {}{}\n", heading, words, fmt::join(times, ", "),
                   unlisted > 0 ? fmt::format(" and {} more (--json lists all)", unlisted) : "");
    }
}

}  // namespace sledsong::cli
