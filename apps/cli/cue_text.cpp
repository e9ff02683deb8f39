#include "cue_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "console.hpp"
#include "directions/checking.hpp"
#include "pipeline/reports.hpp"
#include "settings/cue_names.hpp"
#include "sledsong/line.hpp"
#include "theme/palette.hpp"

namespace sledsong::cli {
namespace {

constexpr std::size_t most_times_listed = 8;

/// The cues of one kind.
struct Tally {
    std::string words;  ///< "3 staircases"
    std::vector<Cue> cues;
};

std::vector<Tally> tallies_of(std::span<const Cue> cues) {
    std::vector<Tally> tallies;
    for (const settings::KindNames& names : settings::kind_names) {
        std::vector<Cue> own;
        for (const Cue& cue : cues) {
            if (cue.kind == names.kind) own.push_back(cue);
        }
        if (own.empty()) continue;
        tallies.push_back({fmt::format("{} {}", own.size(), own.size() == 1 ? names.one : names.several), own});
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

void print_cue_times(std::string_view heading, std::span<const Cue> cues, const Choreography* music) {
    for (const auto& [words, own] : tallies_of(cues)) {
        std::vector<std::string> times(std::min(own.size(), most_times_listed));
        std::ranges::transform(std::span(own).first(times.size()), times.begin(), [&](const Cue& cue) {
            return music != nullptr ? clock_time(pipeline::song_seconds_of(cue, *music)) : frame_time(cue.frame);
        });
        const std::size_t unlisted = own.size() - times.size();
        fmt::print("{} {}, at {}{}{}\n", heading, words, fmt::join(times, ", "), music != nullptr ? " of the song" : "",
                   unlisted > 0 ? fmt::format(" and {} more (--json lists all)", unlisted) : "");
    }
}

void print_unmet(std::span<const UnmetDirection> all) {
    for (const auto& [direction, cause, help] : all)
        fmt::print("Not met: {}: {}; {}\n", directions::place_of(direction), cause, help);
}

void print_what_is_played(const Choreography& choreography) {
    if (const Settings& cut = choreography.settings; cut.length_seconds)
        fmt::print("The clip is the song from {} to {}\n", clock_time(cut.from_seconds.value_or(0)),
                   clock_time(cut.to_seconds.value_or(0)));
    for (int rider = 0; rider < std::ssize(choreography.voices); ++rider) {
        const auto hits = std::ranges::count_if(choreography.cues,
                                                [&](const Cue& cue) { return cue.rider == rider && is_hit(cue.kind); });
        fmt::print("Rider {}, in {}, plays {}: {}\n", rider + 1, theme::colour_name_of(rider),
                   printable(choreography.voices[rider]), counted(hits, "hit"));
    }
}

void print_shortfalls(const PlannedTrack& planned) {
    print_cue_times("Missed", planned.track.choreography->missed, &*planned.track.choreography);
    print_unmet(planned.unmet_directions);
    for (const std::string& warning : planned.warnings) fmt::print("Note: {}\n", warning);
}

}  // namespace sledsong::cli
