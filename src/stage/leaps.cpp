#include "stage/leaps.hpp"

#include <algorithm>
#include <cstdlib>

#include "stage/figures/figure.hpp"

namespace sledsong::stage {
namespace {

bool is_needed(int frame, const Staging& staging) {
    const auto hangs_on_it = [&](const Placement& placement) {
        return figure_for(placement.kind).is_ground
                   ? placement.marks.front() == frame || placement.marks.back() == frame
                   : placement.span().holds(frame);
    };
    return std::ranges::any_of(staging.placements, hangs_on_it) ||
           std::ranges::any_of(staging.passages, [&](const Passage& passage) { return passage.span.first == frame; });
}

/// The hit from which he leaps onto `landing`.
int launch_for(int landing, const Staging& staging, const Brief& brief) {
    const Hits& hits = staging.hits;
    const Tuning& tuning = brief.tuning;
    const double size =
        brief.size_for(hits[std::min(first_hit_from(hits, hits[landing].echo_frame), landing)].intensity);
    const double wanted = tuning.least_leap_frames + tuning.bold_leap_frames * size * size;
    const auto frames_from = [&](int hit) { return hits[landing].frame - hits[hit].frame; };
    // The faster he goes, the less a short flight turns him.
    const double quick_frames = tuning.quick_hop_frames * (1 + 0.7 * size * size);
    int from = landing - 1;
    while (from > 0 && !hits[from].asked && !is_needed(hits[from].frame, staging) && frames_from(from - 1) <= wanted &&
           hits[from].frame - hits[from - 1].frame <= quick_frames && frames_from(landing - 1) <= quick_frames)
        --from;
    return from;
}

}  // namespace

std::vector<int> without_leapt_notes(const std::vector<int>& chosen, const Staging& staging, const Brief& brief) {
    const Hits& hits = staging.hits;
    std::vector<bool> passed(hits.size());
    for (const int crest : wishes_for(staging, brief.settings, brief.tuning).crests) {
        const int landing = first_hit_from(hits, crest);
        if (landing == 0 || landing + 1 >= count_of(hits)) continue;
        std::fill(passed.begin() + launch_for(landing, staging, brief) + 1, passed.begin() + landing, true);
    }
    std::vector<int> kept;
    for (int i = 0; i < count_of(hits); ++i) {
        if (!passed[i]) kept.push_back(chosen[i]);
    }
    return kept;
}

}  // namespace sledsong::stage
