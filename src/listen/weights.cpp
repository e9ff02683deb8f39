#include "listen/weights.hpp"

#include <algorithm>
#include <cmath>

#include "listen/ranks.hpp"

namespace sledsong::listen {
namespace {

constexpr double metre_weight = 0.8;
constexpr double tune_weight = 0.3;
constexpr double accent_weight = 0.9;
constexpr double wait_weight = 0.8;
constexpr double peak_weight = 0.12;
constexpr double entry_weight = 0.6;
constexpr double closing_weight = 1;

/// From 0 for half its neighbours' loudness, through 0.3 for the same, to 1 for three times as much.
double accent_of(const Onsets& onsets, int chord) {
    constexpr double reach_seconds = 1.01;
    const int first = first_onset_from(onsets, onsets[chord].seconds - reach_seconds);
    const int end = first_onset_from(onsets, onsets[chord].seconds + reach_seconds);
    double sum = 0;
    for (int i = first; i < end; ++i) sum += onsets[i].loudness;
    const double ratio = onsets[chord].loudness * (end - first) / std::max(sum, 1.0);
    return std::clamp(std::sqrt(ratio) - 0.7, 0.0, 1.0);
}

/// A note that is dwelt on is heard as stressed. From 0 to 1.
double wait_after(const Onsets& onsets, int chord) {
    constexpr double long_wait_seconds = 0.8;
    if (chord + 1 == count_of(onsets)) return 1;
    return std::min((onsets[chord + 1].seconds - onsets[chord].seconds) / long_wait_seconds, 1.0);
}

bool ends_rest(const Onsets& onsets, int chord) {
    constexpr double rest_seconds = 1.2;
    return chord > 0 && onsets[chord].seconds - onsets[chord - 1].seconds >= rest_seconds;
}

/// The top or bottom of a figure, which gives even notes their pulse.
bool turns_melody(const std::vector<Chord>& chords, int chord) {
    if (chord == 0 || chord + 1 == count_of(chords) || !chords[chord].pitched) return false;
    return (chords[chord].pitch - chords[chord - 1].pitch) * (chords[chord].pitch - chords[chord + 1].pitch) > 0;
}

}  // namespace

void weigh(std::vector<Chord>& chords, const Onsets& onsets, const Metre& metre) {
    std::vector<double> loudness;
    loudness.reserve(onsets.size());
    for (const Onset& onset : onsets) loudness.push_back(onset.loudness);
    const std::vector<double> strengths = ranks_of(std::move(loudness));

    // Without a metre, accents are all that tells of the pulse.
    const double accent_scale = accent_weight * (1.5 - 0.5 * metre.trust);
    for (int i = 0; i < count_of(chords); ++i) {
        chords[i].strength = strengths[i];
        chords[i].weight = metre_weight * metre.trust * metre.stress[i] + tune_weight * (chords[i].lead == Lead::tune) +
                           accent_scale * accent_of(onsets, i) + wait_weight * wait_after(onsets, i) +
                           peak_weight * turns_melody(chords, i) + entry_weight * ends_rest(onsets, i);
    }
    chords.back().weight += closing_weight;
}

}  // namespace sledsong::listen
