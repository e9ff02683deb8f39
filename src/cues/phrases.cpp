#include "cues/phrases.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <set>

namespace sledsong::cues {
namespace {

constexpr int shortest_phrase_frames = 5 * frames_per_second;
constexpr int shortest_section_frames = 24 * frames_per_second;

std::vector<double> novelties(const Chords& chords, const Metre& metre, const Echoes& echoes) {
    constexpr int reach_frames = 3 * frames_per_second;
    std::vector<double> loudness_before(chords.size() + 1);
    for (int i = 0; i < count_of(chords); ++i) loudness_before[i + 1] = loudness_before[i] + chords[i].loudness;

    std::vector<double> novelty(chords.size());
    for (int i = 1; i < count_of(chords); ++i) {
        const int first = first_chord_from(chords, chords[i].frame - reach_frames);
        const int end = first_chord_from(chords, chords[i].frame + reach_frames);
        const double before = loudness_before[i] - loudness_before[first];
        const double after = loudness_before[end] - loudness_before[i];
        const double change = std::abs(after - before) / std::max(after + before, 1.0);
        const double usual_wait_frames = 2.0 * reach_frames / (end - first);
        const double rest = std::clamp(((chords[i].frame - chords[i - 1].frame) / usual_wait_frames - 1) / 3, 0.0, 1.0);
        novelty[i] += 2 * change + rest + 0.4 * metre.trust * metre.stress[i] + 0.1 * chords[i].weight;

        // Where a passage comes back, a phrase begins there and began the first time too.
        const std::optional<int> source = echoes[i];
        if (!source || echoes[i - 1].has_value()) continue;
        novelty[i] += 0.7;
        novelty[*source] += 0.4;
    }
    return novelty;
}

/// The most novel of `candidates` that keep `apart_frames` from each other and from both ends, in order.
std::vector<int> boundaries(const Chords& chords, std::vector<int> candidates, const std::vector<double>& novelty,
                            int apart_frames) {
    std::ranges::stable_sort(candidates, std::greater{}, [&](int chord) { return novelty[chord]; });
    std::set<int> frames{chords.front().frame, chords.back().frame};
    std::vector<int> chosen{0};
    for (const int chord : candidates) {
        const int frame = chords[chord].frame;
        if (*frames.upper_bound(frame - apart_frames) < frame + apart_frames) continue;
        frames.insert(frame);
        chosen.push_back(chord);
    }
    std::ranges::sort(chosen);
    return chosen;
}

Character character_of(std::span<const Chord> phrase) {
    const auto mean_energy = [](std::span<const Chord> part) {
        double sum = 0;
        for (const Chord& chord : part) sum += chord.energy;
        return sum / count_of(part);
    };
    const std::size_t half = (phrase.size() + 1) / 2;
    if (mean_energy(phrase.last(half)) - mean_energy(phrase.first(half)) > 0.18) return Character::building;
    const double energy = mean_energy(phrase);
    if (energy < 0.27) return Character::delicate;
    return energy > 0.62 ? Character::driving : Character::flowing;
}

}  // namespace

std::vector<Phrase> find_phrases(const Chords& chords, const Metre& metre, const Echoes& echoes) {
    const std::vector<double> novelty = novelties(chords, metre, echoes);
    std::vector<int> all(chords.size());
    std::iota(all.begin(), all.end(), 0);
    const std::vector<int> starts = boundaries(chords, std::move(all), novelty, shortest_phrase_frames);
    const std::vector<int> sections = boundaries(chords, starts, novelty, shortest_section_frames);

    std::vector<Phrase> phrases;
    for (int i = 0; i < count_of(starts); ++i) {
        const int first = starts[i];
        const int end = i + 1 < count_of(starts) ? starts[i + 1] : count_of(chords);
        const std::optional<int> source = echoes[(first + end) / 2];
        const Character character = source && *source < first
                                        ? phrase_of(phrases, *source).character
                                        : character_of(std::span(chords).subspan(first, end - first));
        phrases.push_back({first, novelty[first], std::ranges::binary_search(sections, first), character});
    }
    return phrases;
}

const Phrase& phrase_of(const std::vector<Phrase>& phrases, int chord) {
    return *(std::ranges::upper_bound(phrases, chord, {}, &Phrase::first) - 1);
}

}  // namespace sledsong::cues
