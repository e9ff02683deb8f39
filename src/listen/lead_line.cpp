#include "listen/lead_line.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sledsong::listen {
namespace {

Harmony harmony_at(const Onsets& onsets, double seconds) {
    constexpr double reach_seconds = 1;
    constexpr double least_counted_seconds = 0.15;
    std::array<double, 12> amounts{};
    const int end = first_onset_from(onsets, seconds + reach_seconds);
    for (int i = first_onset_from(onsets, seconds - reach_seconds); i < end; ++i) {
        const double nearness = 1 - std::abs(onsets[i].seconds - seconds) / reach_seconds;
        for (const Note& note : onsets[i].notes) {
            if (!note.drum)
                amounts[note.pitch % 12] +=
                    nearness * std::clamp(note.duration_seconds, least_counted_seconds, reach_seconds);
        }
    }
    // Which pitches there are says more than how often each is struck.
    for (double& amount : amounts) amount = std::sqrt(std::max(amount, 0.0));
    const double mean = std::accumulate(amounts.begin(), amounts.end(), 0.0) / count_of(amounts);
    for (double& amount : amounts) amount -= mean;
    const double length = std::sqrt(std::inner_product(amounts.begin(), amounts.end(), amounts.begin(), 1e-9));
    Harmony harmony{};
    std::ranges::transform(amounts, harmony.begin(),
                           [&](double amount) { return static_cast<float>(amount / length); });
    return harmony;
}

}  // namespace

LeadLine lead_line_of(const std::vector<Chord>& chords, const Onsets& onsets) {
    LeadLine line;
    for (int i = 0; i < count_of(chords); ++i) {
        if (chords[i].lead != Lead::none) line.push_back({chords[i], i, harmony_at(onsets, chords[i].seconds)});
    }
    return line;
}

double likeness(const Harmony& earlier, const Harmony& later, int semitones) {
    const int shift = (semitones % 12 + 12) % 12;
    float sum = 0;
    for (int pitch = 0; pitch < 12; ++pitch) sum += earlier[pitch] * later[(pitch + shift) % 12];
    return sum;
}

}  // namespace sledsong::listen
