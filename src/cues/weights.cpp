#include "cues/weights.hpp"

#include <algorithm>
#include <cmath>

#include "sledsong/line.hpp"

namespace sledsong::cues {
namespace {

constexpr double metre_weight = 0.8;
constexpr double melody_weight = 0.3;
constexpr double accent_weight = 0.9;
constexpr double peak_weight = 0.12;
constexpr double closing_weight = 1;

/// From 0 for half its neighbours' loudness, through 0.3 for the same, to 1 for three times as much.
double accent_of(const Chords& chords, int chord) {
    const int first = first_chord_from(chords, chords[chord].frame - frames_per_second);
    const int end = first_chord_from(chords, chords[chord].frame + frames_per_second + 1);
    double sum = 0;
    for (int i = first; i < end; ++i) sum += chords[i].loudness;
    const double ratio = chords[chord].loudness * (end - first) / std::max(sum, 1.0);
    return std::clamp(std::sqrt(ratio) - 0.7, 0.0, 1.0);
}

/// A note that is dwelt on is heard as stressed. From 0 to 1.
double wait_after(const Chords& chords, int chord) {
    constexpr double long_wait_seconds = 0.8;
    if (chord + 1 == count_of(chords)) return 1;
    return std::min((chords[chord + 1].seconds - chords[chord].seconds) / long_wait_seconds, 1.0);
}

bool ends_rest(const Chords& chords, int chord) {
    constexpr double rest_seconds = 1.2;
    return chord > 0 && chords[chord].seconds - chords[chord - 1].seconds >= rest_seconds;
}

/// The top or bottom of a figure, which gives even notes their pulse.
bool turns_melody(const Chords& chords, int chord) {
    if (chord == 0 || chord + 1 == count_of(chords) || !chords[chord].pitched) return false;
    return (chords[chord].pitch - chords[chord - 1].pitch) * (chords[chord].pitch - chords[chord + 1].pitch) > 0;
}

}  // namespace

void weigh(Chords& chords, const Metre& metre, double excitement) {
    constexpr double entry_weight = 0.6;
    const double wait_weight = 0.5 + 0.6 * excitement;
    // Without a metre, accents are all that tells of the pulse.
    const double accent_scale = accent_weight * (1.5 - 0.5 * metre.trust);
    for (int i = 0; i < count_of(chords); ++i) {
        chords[i].weight = metre_weight * metre.trust * metre.stress[i] + melody_weight * chords[i].tops_held_notes +
                           accent_scale * accent_of(chords, i) + wait_weight * wait_after(chords, i) +
                           peak_weight * turns_melody(chords, i) + entry_weight * ends_rest(chords, i);
    }
    chords.back().weight += closing_weight;
}

}  // namespace sledsong::cues
