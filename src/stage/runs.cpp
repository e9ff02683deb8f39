#include "stage/runs.hpp"

#include <algorithm>
#include <cmath>

namespace sledsong::stage {

std::vector<MelodicRun> melodic_runs_in(std::span<const Hit> hits) {
    constexpr double least_semitones = 4;
    constexpr int longest_step_frames = 45;
    std::vector<MelodicRun> runs;
    double semitones = 0;
    std::size_t first = 0;
    for (std::size_t i = 1; i <= hits.size(); ++i) {
        const double step =
            i < hits.size() && hits[i].frame - hits[i - 1].frame <= longest_step_frames ? hits[i].step_semitones : 0;
        if (step * semitones <= 0) {
            if (i - first >= 3 && std::abs(semitones) >= least_semitones)
                runs.push_back({{hits[first].frame, hits[i - 1].frame}, semitones});
            first = i - 1;
            semitones = 0;
        }
        semitones += step;
    }
    return runs;
}

double rising_share(std::span<const Hit> hits) {
    constexpr int turning_frames = 25;
    double frames = 0;
    for (const MelodicRun& run : melodic_runs_in(hits))
        frames += run.semitones > 0 ? run.span.frames() + turning_frames : 0;
    return std::min(1.0, frames / std::max(1, hits.back().frame - hits.front().frame));
}

double rising_prominence(std::span<const Hit> hits) { return std::clamp((0.95 - rising_share(hits)) / 0.3, 0.0, 1.0); }

}  // namespace sledsong::stage
