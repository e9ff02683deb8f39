#include "stage/shapes/traits.hpp"

#include <algorithm>

#include "stage/runs.hpp"

namespace sledsong::stage {
namespace {

double balance_of_runs(std::span<const Hit> hits) {
    double up = 0;
    double down = 0;
    for (const MelodicRun& run : melodic_runs_in(hits)) (run.semitones > 0 ? up : down) += std::abs(run.semitones);
    return (up - down) / (up + down + 12);
}

}  // namespace

Traits Traits::of(const Offer& offer) {
    const auto hits = std::span(offer.hits()).subspan(offer.first(), offer.last() - offer.first() + 1);
    const double frames = std::max(1, hits.back().frame - hits.front().frame);
    Traits traits{.hits_per_second = (count_of(hits) - 1) * frames_per_second / frames,
                  .rising_runs = balance_of_runs(hits) * rising_prominence(hits)};
    double pitch = 0;
    double lowest = 0;
    double highest = 0;
    for (std::size_t i = 1; i < hits.size(); ++i) {
        const int hop = hits[i].frame - hits[i - 1].frame;
        const double late = 2 * (hits[i - 1].frame + hop / 2.0 - hits.front().frame) / frames - 1;
        traits.rise += pitch * late * hop / frames;
        traits.swell += 3 * hits[i - 1].energy * late * hop / frames;
        if (i > 1 && std::abs(hop - (hits[i - 1].frame - hits[i - 2].frame)) <= 1)
            traits.evenness += 1.0 / count_of(hits);
        pitch += hits[i].step_semitones;
        lowest = std::min(lowest, pitch);
        highest = std::max(highest, pitch);
    }
    traits.rise = std::clamp(traits.rise / 2, -1.0, 1.0);
    traits.range_semitones = highest - lowest;
    traits.broken_chords = rising_prominence(hits) < 0.2 && traits.hits_per_second > 4;
    return traits;
}

int mark_breaths(Offer& offer, int least_frames, int most_frames) {
    while (offer.frames_left() > most_frames) {
        const int most = std::max(least_frames, std::min(most_frames, offer.frames_left() - least_frames));
        if (!offer.play_to_breath(least_frames, most))
            offer.play_to(std::min(offer.last(), first_hit_from(offer.hits(), offer.latest_hit().frame + most)));
    }
    offer.play_to_end();
    return count_of(offer.placement().marks) - 1;
}

void leap_into(Wishes& wishes, int mark) {
    constexpr int shortest_frames = 14;
    constexpr int longest_frames = 50;
    wishes.crests.push_back(mark);
    const int hit = wishes.hit_on(mark);
    if (hit == count_of(wishes.hits) || wishes.hop_frames(hit - 1) < shortest_frames) return;
    const int hop_frames = wishes.hop_frames(hit - 1);
    double frames = std::min(0.9 * hop_frames - 1.5, wishes.is_ensemble() ? 36.0 : longest_frames);
    // A held note keeps its line, where that leaves time for a leap too.
    const double after_line = hop_frames - wishes.tuning.long_hop_frames;
    if (wishes.hits[hit - 1].held_frames >= wishes.tuning.long_hop_frames &&
        after_line >= wishes.tuning.held_leap_frames)
        frames = std::min(frames, after_line);
    wishes.fly_into(hit, std::max(frames, wishes.touches[hit - 1].flight_frames));
}

}  // namespace sledsong::stage
