#include "listen/tune.hpp"

#include <algorithm>

namespace sledsong::listen {

Tune find_tune(const Onsets& onsets, const Song&) {
    constexpr double reach_seconds = 0.7;
    constexpr int widest_drop_semitones = 7;
    const bool one_voice = std::ranges::all_of(onsets, [](const Onset& onset) { return onset.pitched_count <= 1; });
    Tune tune{.best = std::vector<Candidate>(onsets.size())};
    for (int i = 0; i < count_of(onsets); ++i) {
        const Note& top = *onsets[i].top;
        if (top.drum) continue;
        int drop = 0;
        const int end = first_onset_from(onsets, onsets[i].seconds + reach_seconds);
        for (int j = first_onset_from(onsets, onsets[i].seconds - reach_seconds); j < end; ++j) {
            const Note& other = *onsets[j].top;
            if (other.drum) continue;
            const bool covers = j < i && other.onset_seconds + other.duration_seconds > top.onset_seconds + 0.1;
            drop = std::max(drop, (other.pitch - top.pitch) * (covers ? 3 : 1));
        }
        tune.best[i] = {&top, i, 1.0 / (1 + drop), one_voice || drop <= widest_drop_semitones};
        tune.candidates.push_back(tune.best[i]);
    }
    return tune;
}

}  // namespace sledsong::listen
