#include "listen/hindsight.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace sledsong::listen {
namespace {

/// For each candidate, the mean belief in all that have its key.
std::vector<double> means_by(const Candidates& candidates, const std::vector<double>& beliefs, auto key_of) {
    std::vector<std::pair<std::uint64_t, int>> keyed;
    keyed.reserve(beliefs.size());
    for (int i = 0; i < count_of(beliefs); ++i) keyed.emplace_back(key_of(candidates.all[i]), i);
    std::ranges::sort(keyed);
    std::vector<double> means(beliefs.size());
    for (int first = 0, end = 0; first < count_of(keyed); first = end) {
        double sum = 0;
        for (; end < count_of(keyed) && keyed[end].first == keyed[first].first; ++end)
            sum += beliefs[keyed[end].second];
        for (int i = first; i < end; ++i) means[keyed[i].second] = sum / (end - first);
    }
    return means;
}

std::uint64_t key_with(std::uint64_t key, int value) { return key << 8U | static_cast<std::uint8_t>(value); }

}  // namespace

std::vector<int> most_believed(const Candidates& candidates, const std::vector<double>& beliefs) {
    std::vector<int> best(candidates.first_of_onset.size() - 1, -1);
    for (int i = 0; i < count_of(beliefs); ++i) {
        int& leader = best[candidates.all[i].onset];
        if (leader < 0 || beliefs[i] > beliefs[leader]) leader = i;
    }
    return best;
}

Hindsight::Hindsight(const Onsets& onsets, const Candidates& candidates, std::vector<double> beliefs)
    : onsets_(onsets),
      candidates_(candidates),
      beliefs_(std::move(beliefs)),
      best_(most_believed(candidates, beliefs_)) {
    in_same_place_ = means_by(candidates, beliefs_, [&](const Candidate& c) {
        const std::vector<Voice::Step>& steps = candidates.voices[c.voice].steps;
        std::uint64_t key = key_with(c.voice, c.note->pitch);
        for (const int step : {c.step - 2, c.step - 1, c.step + 1, c.step + 2}) {
            key = key_with(key, steps[std::clamp(step, 0, count_of(steps) - 1)].note->pitch);
        }
        return key;
    });
    of_same_pitch_ =
        means_by(candidates, beliefs_, [](const Candidate& c) { return key_with(c.voice, c.note->pitch); });
    of_same_touch_ =
        means_by(candidates, beliefs_, [](const Candidate& c) { return key_with(c.voice, c.note->velocity / 4); });
}

void Hindsight::add_to(Features& features, int candidate) const {
    const Candidate& own = candidates_.all[candidate];
    for (const double belief :
         {beliefs_[candidate], beliefs_[best_[own.onset]], in_same_place_[candidate], of_same_pitch_[candidate],
          of_same_touch_[candidate], belief_in_voice(own, 3), belief_in_voice(own, 12)}) {
        features.add(2 * belief - 1);
    }
    for (const int direction : {-1, 1}) add_side(own, direction, features);
}

double Hindsight::belief_in_voice(const Candidate& candidate, int reach_steps) const {
    const std::vector<Voice::Step>& steps = candidates_.voices[candidate.voice].steps;
    const int first = std::max(candidate.step - reach_steps, 0);
    const int end = std::min(candidate.step + reach_steps + 1, count_of(steps));
    double sum = 0;
    for (int i = first; i < end; ++i) sum += beliefs_[steps[i].candidate];
    return sum / (end - first);
}

/// The tune as first heard, before or after the candidate: its nearest note, and its mean.
void Hindsight::add_side(const Candidate& candidate, int direction, Features& features) const {
    constexpr double reach_seconds = 2;
    const Note& note = *candidate.note;
    const Note* nearest = nullptr;
    double total = 0.01;
    double semitones = 0;
    double velocity = 0;
    double same_part = 0;
    double strongest = 0;
    for (int i = candidate.onset + direction; i >= 0 && i < count_of(onsets_); i += direction) {
        const double nearness = 1 - std::abs(onsets_[i].seconds - note.onset_seconds) / reach_seconds;
        if (nearness <= 0) break;
        if (best_[i] < 0) continue;
        const Note& other = *candidates_.all[best_[i]].note;
        const double belief = beliefs_[best_[i]];
        if (!nearest && belief > 0.5) nearest = &other;
        const double share = belief * belief * nearness;
        strongest = std::max(strongest, belief);
        total += share;
        semitones += share * (other.pitch - note.pitch);
        velocity += share * (other.velocity - note.velocity);
        same_part += share * (other.part == note.part);
    }
    features.add(total, 1.5);
    features.add(2 * strongest - 1);
    features.add(semitones / total, 5);
    features.add(velocity / total, 10);
    features.add(same_part / total);
    const double wait_seconds = nearest ? std::abs(nearest->onset_seconds - note.onset_seconds) : reach_seconds;
    features.add(wait_seconds, 0.3);
    features.add(nearest ? nearest->pitch - note.pitch : 0, 4);
    // One voice does not overlap itself.
    features.add(nearest ? (direction < 0 ? nearest : &note)->duration_seconds - wait_seconds : -1, 0.1);
}

}  // namespace sledsong::listen
