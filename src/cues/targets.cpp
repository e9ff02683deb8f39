#include "cues/targets.hpp"

#include <algorithm>
#include <optional>

#include "cues/ranks.hpp"
#include "sledsong/line.hpp"

namespace sledsong::cues {
namespace {

/// Notes this near a landing are heard with it.
constexpr double strike_reach_seconds = 0.05;

std::vector<double> loudness_ranks(const std::vector<Landing>& landings, const Score& score, double reach_seconds) {
    std::vector<double> loudness;
    loudness.reserve(landings.size());
    for (const Landing& landing : landings) loudness.push_back(score.loudness_near(landing.frame, reach_seconds));
    return ranks_of(std::move(loudness));
}

std::optional<int> top_pitch_at(int frame, const Score& score) {
    std::optional<int> top;
    for (const Note& note : score.notes_near(frame, strike_reach_seconds)) {
        if (!note.drum) top = std::max<int>(top.value_or(0), note.pitch);
    }
    return top;
}

int median_melody_pitch(const Chords& chords) {
    std::vector<int> pitches;
    for (const Chord& chord : chords) {
        if (chord.tops_held_notes) pitches.push_back(chord.pitch);
    }
    std::ranges::sort(pitches);
    return pitches.empty() ? 0 : pitches[pitches.size() / 2];
}

/// The mean of the melody around `frame`, in which nearer notes count for more.
std::optional<double> melody_pitch_at(int frame, const Chords& chords) {
    constexpr int reach_frames = 3 * frames_per_second / 2;
    double sum = 0;
    double weights = 0;
    const int end = first_chord_from(chords, frame + reach_frames);
    for (int i = first_chord_from(chords, frame - reach_frames); i < end; ++i) {
        if (!chords[i].tops_held_notes) continue;
        const double weight = reach_frames - std::abs(chords[i].frame - frame);
        sum += weight * chords[i].pitch;
        weights += weight;
    }
    return weights > 0 ? std::optional(sum / weights) : std::nullopt;
}

void follow_melody(std::vector<Landing>& landings, const Chords& chords, const Score& score) {
    constexpr int octave = 12;
    const int median = median_melody_pitch(chords);
    double melody = median;
    std::optional<int> last_top;
    for (Landing& landing : landings) {
        const std::optional<int> top = top_pitch_at(landing.frame, score);
        if (top && last_top) landing.step_semitones = std::clamp(*top - *last_top, -octave, octave);
        last_top = top;
        melody = melody_pitch_at(landing.frame, chords).value_or(melody);
        landing.melody_semitones = melody - median;
    }
}

}  // namespace

std::vector<Landing> landings_on(const std::vector<int>& chosen, const Chords& chords, const Score& score,
                                 const Score& whole) {
    std::vector<Landing> landings;
    landings.reserve(chosen.size());
    for (const int chord : chosen)
        landings.push_back(
            {.frame = chords[chord].frame, .note_seconds = chords[chord].seconds, .pitch = chords[chord].pitch});
    const std::vector<double> strength = loudness_ranks(landings, score, strike_reach_seconds);
    const std::vector<double> energy = loudness_ranks(landings, whole, energy_reach_seconds);
    for (std::size_t i = 0; i < landings.size(); ++i) {
        landings[i].strength = strength[i];
        landings[i].energy = energy[i];
    }
    follow_melody(landings, chords, score);
    return landings;
}

}  // namespace sledsong::cues
