#include "listen/traits.hpp"

#include <algorithm>
#include <array>

namespace sledsong::listen {
namespace {

constexpr double legato_overlap_seconds = 0.07;
/// By then even a held note has ceased to lead.
constexpr double ringing_seconds = 2;

double ringing_until(const Note& note) {
    return note.onset_seconds + std::min(note.duration_seconds, ringing_seconds) - legato_overlap_seconds;
}

std::vector<int> held_pitches(const Onsets& onsets) {
    std::vector<int> held;
    std::array<double, 128> until_seconds{};
    until_seconds.fill(onsets.front().seconds);
    for (const Onset& onset : onsets) {
        int pitch = count_of(until_seconds) - 1;
        while (pitch > 0 && until_seconds[pitch] <= onset.seconds) --pitch;
        held.push_back(pitch);
        for (const Note& note : onset.notes) {
            double& until = until_seconds[note.pitch % until_seconds.size()];
            if (!note.drum) until = std::max(until, ringing_until(note));
        }
    }
    return held;
}

/// From -1 to 1, by the ratio of two amounts.
double contrast(double a, double b) { return (a - b) / (a + b + 0.01); }

}  // namespace

Traits::Traits(const Onsets& onsets, const Candidates& candidates, const Metre& metre)
    : onsets_(onsets), candidates_(candidates), metre_(metre), held_pitch_(held_pitches(onsets)) {
    for (const Voice& voice : candidates.voices) manners_.push_back(manner_of(voice.steps));
    int tops = 0;
    for (const Onset& onset : onsets) {
        if (onset.top->drum) continue;
        ++tops;
        mean_top_pitch_ += onset.top->pitch;
        mean_top_velocity_ += onset.top->velocity;
    }
    mean_top_pitch_ /= std::max(tops, 1);
    mean_top_velocity_ /= std::max(tops, 1);
    for (const Candidate& candidate : candidates.all) {
        velocity_spread_ += std::abs(candidate.note->velocity - onsets[candidate.onset].top->velocity);
    }
    velocity_spread_ /= std::max(count_of(candidates.all) - tops, 1);
}

Features Traits::of(const Candidate& candidate) const {
    const Note& note = *candidate.note;
    Features features;
    features.add(note.pitch - 67, 18);
    features.add(note.pitch - mean_top_pitch_, 10);
    features.add(note.velocity - mean_top_velocity_, 15);
    features.add(velocity_spread_, 6);
    features.add(note.duration_seconds, 0.3);
    features.add(metre_.trust * metre_.stress[candidate.onset]);
    add_chord(candidate, features);
    add_cover(candidate, features);
    for (const double reach_seconds : {0.35, 1.2, 4.0}) add_neighbours(candidate, reach_seconds, features);
    for (const int direction : {-1, 1}) add_nearest_pitch(candidate, direction, features);
    add_voice(candidate, features);
    return features;
}

void Traits::add_chord(const Candidate& candidate, Features& features) const {
    const Note& note = *candidate.note;
    const Onset& onset = onsets_[candidate.onset];
    int lowest = note.pitch;
    int loudest = 0;
    int doublings = -1;
    for (int i = candidates_.first_of_onset[candidate.onset]; i < candidates_.first_of_onset[candidate.onset + 1];
         ++i) {
        const Note& other = *candidates_.all[i].note;
        lowest = std::min<int>(lowest, other.pitch);
        if (&other != &note) loudest = std::max<int>(loudest, other.velocity);
        doublings += (other.pitch - note.pitch) % 12 == 0;
    }
    features.add(onset.top->pitch - note.pitch, 4);
    features.add(note.pitch - lowest, 12);
    features.add(loudest > 0 ? note.velocity - loudest : 0, 10);
    features.add(doublings, 1.5);
    features.add(onset.pitched_count - 1, 3);
}

/// What sounds above it: held from before, or struck while it lasts.
void Traits::add_cover(const Candidate& candidate, Features& features) const {
    const Note& note = *candidate.note;
    int above = 0;
    int below = 0;
    for (int i = candidate.onset + 1; i < count_of(onsets_) && onsets_[i].seconds < ringing_until(note); ++i) {
        if (!onsets_[i].top->drum) ++(onsets_[i].top->pitch > note.pitch ? above : below);
    }
    features.add(std::max(held_pitch_[candidate.onset] - note.pitch, 0), 3);
    features.add(above, 1);
    features.add(below, 1);
}

/// How it stands among the top notes of the onsets near it.
void Traits::add_neighbours(const Candidate& candidate, double reach_seconds, Features& features) const {
    const Note& note = *candidate.note;
    int count = 0;
    int highest = note.pitch - 12;
    int higher = 0;
    int louder = 0;
    int same_pitch = 0;
    int velocities = 0;
    int thickness = 0;
    double seconds = 0;
    for (const int direction : {-1, 1}) {
        for (int i = candidate.onset + direction; i >= 0 && i < count_of(onsets_); i += direction) {
            if (std::abs(onsets_[i].seconds - note.onset_seconds) > reach_seconds) break;
            const Note& other = *onsets_[i].top;
            if (other.drum) continue;
            ++count;
            highest = std::max<int>(highest, other.pitch);
            higher += (other.pitch > note.pitch) - (other.pitch < note.pitch);
            louder += (other.velocity > note.velocity) - (other.velocity < note.velocity);
            same_pitch += other.pitch == note.pitch;
            velocities += other.velocity - note.velocity;
            thickness += onsets_[i].pitched_count;
            seconds += std::min(other.duration_seconds, ringing_seconds);
        }
    }
    const double each = 1.0 / std::max(count, 1);
    features.add(count / reach_seconds, 8);
    features.add(highest - note.pitch, 7);
    features.add(higher * each);
    features.add(louder * each);
    features.add(same_pitch * each);
    features.add(velocities * each, 12);
    features.add(contrast(onsets_[candidate.onset].pitched_count, thickness * each));
    features.add(contrast(std::min(note.duration_seconds, ringing_seconds), seconds * each));
}

/// The note of its part that it would most smoothly come from or go to, however many lines the part plays at once.
void Traits::add_nearest_pitch(const Candidate& candidate, int direction, Features& features) const {
    constexpr int most_steps = 8;
    constexpr double semitones_per_second = 6;
    const Note& note = *candidate.note;
    const std::vector<Voice::Step>& steps = candidates_.voices[candidate.voice].steps;
    const Note* nearest = &note;
    const Note* next = &note;
    double least = 0;
    for (int k = 1, i = candidate.step + direction; k <= most_steps && i >= 0 && i < count_of(steps);
         ++k, i += direction) {
        const Note& other = *steps[i].note;
        const double distance = std::abs(other.pitch - note.pitch) +
                                semitones_per_second * std::abs(other.onset_seconds - note.onset_seconds);
        if (k == 1) next = &other;
        if (k > 1 && distance >= least) continue;
        least = distance;
        nearest = &other;
    }
    const double wait_seconds = std::abs(nearest->onset_seconds - note.onset_seconds);
    features.add(next->pitch - note.pitch, 5);
    features.add(std::abs(next->onset_seconds - note.onset_seconds), 0.25);
    features.add(std::abs(nearest->pitch - note.pitch), 2);
    features.add(nearest->velocity - note.velocity, 10);
    features.add(wait_seconds, 0.4);
    features.add(contrast((direction > 0 ? &note : nearest)->duration_seconds, wait_seconds));
}

void Traits::add_voice(const Candidate& candidate, Features& features) const {
    constexpr int reach_steps = 6;
    const std::span<const Voice::Step> steps = candidates_.voices[candidate.voice].steps;
    const int first = std::max(candidate.step - reach_steps, 0);
    const Manner near =
        manner_of(steps.subspan(first, std::min(candidate.step + reach_steps + 1, count_of(steps)) - first));
    for (const double share :
         {near.chord_share, near.same_share, near.step_share, near.leap_share, near.return_share, near.uneven_share}) {
        features.add(2 * share - 1);
    }
    features.add(near.notes_per_second, 3);
    features.add(candidate.note->pitch - near.mean_pitch, 6);
    features.add(steps[candidate.step].note->pitch - candidate.note->pitch, 3);
    features.add(manners_[candidate.voice].mean_pitch - mean_top_pitch_, 8);
    features.add(2 * manners_[candidate.voice].chord_share - 1);
    features.add(count_of(candidates_.voices) - 1, 3);
}

}  // namespace sledsong::listen
