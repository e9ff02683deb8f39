#include "hearing/pitches.hpp"

#include <algorithm>
#include <cmath>

namespace sledsong::hearing {
namespace {

constexpr int pitch_window_samples = 4096;
constexpr int lowest_bass = 28;
constexpr int lowest_treble = 55;
constexpr int highest_treble = 100;

struct Harmonic {
    int semitones = 0;
    double weight = 0;
};
constexpr auto harmonics = std::to_array<Harmonic>({{12, 0.5}, {19, 0.35}, {24, 0.25}});

/// A harmonic adds no more than its fundamental bears out, or each tone would be heard an octave lower too.
Tone clearest_between(int low, int high, std::span<const double> gains) {
    Tone best{.pitch = low};
    for (int pitch = low; pitch <= high; ++pitch) {
        double salience = gains[pitch];
        for (const auto [semitones, weight] : harmonics)
            salience += weight * std::min(gains[pitch + semitones], 3 * gains[pitch]);
        if (salience > best.salience) best = {pitch, salience};
    }
    return best;
}

}  // namespace

PitchFinder::PitchFinder() : spectrum_(pitch_window_samples) {
    constexpr double quarter_tone_ratio = 1.029302236643492;
    constexpr int highest_pitch = highest_treble + harmonics.back().semitones;
    for (int pitch = 0; pitch <= highest_pitch; ++pitch) {
        const auto end = static_cast<std::size_t>(spectrum_.bin_of(hertz_of(pitch) * quarter_tone_ratio)) + 1;
        pitch_of_bin_.resize(std::min<std::size_t>(end, pitch_window_samples / 2), pitch);
    }
}

PitchFinder::Semitones PitchFinder::semitones_from(Sound sound, std::ptrdiff_t first_sample) {
    const std::span<const float> bins = spectrum_.from(sound, first_sample);
    Semitones semitones{};
    for (std::size_t bin = 0; bin < pitch_of_bin_.size(); ++bin) {
        double& amplitude = semitones[pitch_of_bin_[bin]];
        amplitude = std::max<double>(amplitude, bins[bin]);
    }
    return semitones;
}

Tones PitchFinder::tones_at(Sound sound, double seconds) {
    // The windows' faint ends reach over the onset, so that each hears mostly one note of a quick run.
    constexpr int overlap_samples = pitch_window_samples / 6;
    const std::ptrdiff_t onset = std::lround(seconds * recording_samples_per_second);
    const Semitones before = semitones_from(sound, onset + overlap_samples - pitch_window_samples);
    Semitones gains = semitones_from(sound, onset - overlap_samples);
    // A note that is struck again gains little, so the old sound is not taken off whole.
    for (std::size_t pitch = 0; pitch < gains.size(); ++pitch)
        gains[pitch] = std::max(gains[pitch] - 0.8 * before[pitch], 0.0);

    const Tone bass = clearest_between(lowest_bass, lowest_treble - 1, gains);
    for (const auto [semitones, weight] : harmonics) {
        double& harmonic = gains[bass.pitch + semitones];
        harmonic = std::max(harmonic - 2 * weight * gains[bass.pitch], 0.0);
    }
    return {clearest_between(lowest_treble, highest_treble, gains), bass};
}

}  // namespace sledsong::hearing
