#include "listen/arc.hpp"

#include <algorithm>
#include <cmath>

#include "listen/onsets.hpp"
#include "listen/ranks.hpp"

namespace sledsong::listen {
namespace {

/// A damaged file may put years between two notes. From here on the last sample holds.
constexpr double longest_arc_seconds = 12 * 3600;
constexpr double energy_reach_seconds = 2;
constexpr double swell_reach_seconds = 4;
/// The swell grows with the number of chords within reach up to about this many, and beyond that with their size.
constexpr double added_chords = 16;
/// Of two passages that are as great, the later is the climax: the end counts for this much more than the start.
constexpr double lateness_gain = 0.3;
/// The climax is the weightiest chord this near the top of the swell.
constexpr double climax_reach_seconds = 2.5;
/// No other passage comes nearer to the climax than this, and the climax stands out for this long to either side.
constexpr double highest_other_intensity = 0.9;
constexpr double summit_reach_seconds = 8;

double place_of(const Arc& arc, int sample_count, double seconds) {
    return std::clamp((seconds - arc.first_seconds) / Arc::sample_seconds, 0.0, sample_count - 1.0);
}

double value_at(const Arc& arc, const std::vector<double>& samples, double seconds) {
    const double place = place_of(arc, count_of(samples), seconds);
    const int below = static_cast<int>(place);
    const int above = std::min(below + 1, count_of(samples) - 1);
    return samples[below] + (samples[above] - samples[below]) * (place - below);
}

double seconds_of_sample(const Arc& arc, int sample) { return arc.first_seconds + sample * Arc::sample_seconds; }

/// For each sample, the sum of `measure` over the notes or chords within reach.
std::vector<double> sums_near(const auto& items, auto seconds_of, const Arc& arc, int count, auto measure) {
    std::vector<double> sums(count);
    double sum = 0;  // Of whole numbers, so it stays exact.
    for (int i = 0, first = 0, end = 0; i < count; ++i) {
        const double seconds = seconds_of_sample(arc, i);
        while (end < count_of(items) && items[end].*seconds_of <= seconds + energy_reach_seconds)
            sum += measure(items[end++]);
        while (first < end && items[first].*seconds_of < seconds - energy_reach_seconds) sum -= measure(items[first++]);
        sums[i] = sum;
    }
    return sums;
}

/// A mean that counts the nearer samples for more.
std::vector<double> smoothed(const std::vector<double>& samples) {
    constexpr int reach = static_cast<int>(swell_reach_seconds / Arc::sample_seconds);
    std::vector<double> means(samples.size());
    for (int i = 0; i < count_of(samples); ++i) {
        double total = 0;
        for (int j = std::max(0, i - reach); j <= std::min(count_of(samples) - 1, i + reach); ++j) {
            const int share = reach + 1 - std::abs(j - i);
            means[i] += share * samples[j];
            total += share;
        }
        means[i] /= total;
    }
    return means;
}

/// Heard loudness follows the square of the velocity, and a few great chords outweigh a ripple of single notes.
std::vector<double> swell_of(std::span<const Note> notes, const std::vector<Chord>& chords, const Arc& arc) {
    const int count = count_of(arc.energy);
    std::vector<double> swell =
        sums_near(notes, &Note::onset_seconds, arc, count, [](const Note& n) { return n.velocity * n.velocity; });
    const std::vector<double> chord_counts =
        sums_near(chords, &Chord::seconds, arc, count, [](const Chord&) { return 1; });
    for (int i = 0; i < count; ++i) swell[i] = std::sqrt(swell[i] / (chord_counts[i] + added_chords));
    return smoothed(swell);
}

/// Fewer notes are heard in a din than there are, but each is as loud as the whole. So only sparseness counts.
std::vector<double> heard_loudness_of(std::span<const Note> notes, const Arc& arc, int count) {
    constexpr double sparse_notes = 12;
    const auto sums_of = [&](auto measure) { return sums_near(notes, &Note::onset_seconds, arc, count, measure); };
    std::vector<double> loudness =
        sums_of([](const Note& note) { return note.velocity * note.velocity * note.velocity; });
    const std::vector<double> velocities = sums_of([](const Note& note) { return note.velocity; });
    const std::vector<double> counts = sums_of([](const Note&) { return 1; });
    for (int i = 0; i < count; ++i) loudness[i] *= counts[i] / (counts[i] + sparse_notes) / (velocities[i] + 1);
    return loudness;
}

int climax_of(const Arc& arc, const std::vector<double>& swell, const std::vector<Chord>& chords) {
    const double span_seconds = count_of(swell) * Arc::sample_seconds;
    const auto greatness = [&](const Chord& chord) {
        const double lateness = (chord.seconds - arc.first_seconds) / span_seconds;
        return chord.lead == Lead::none ? -1 : value_at(arc, swell, chord.seconds) * (1 + lateness_gain * lateness);
    };
    const double top_seconds = std::ranges::max_element(chords, {}, greatness)->seconds;
    const auto call = [&](const Chord& chord) {
        const bool near = std::abs(chord.seconds - top_seconds) <= climax_reach_seconds;
        return near && chord.lead != Lead::none ? chord.weight + chord.strength : -1;
    };
    return static_cast<int>(std::ranges::max_element(chords, {}, call) - chords.begin());
}

/// Half by rank, so that every piece uses the whole range, and half by size, so that a great passage stands out.
std::vector<double> intensity_of(const Arc& arc, const std::vector<double>& swell, double climax_seconds) {
    std::vector<double> intensity = ranks_of(swell);
    const auto [least_rank, most_rank] = std::ranges::minmax(intensity);
    const auto [least, most] = std::ranges::minmax(swell);
    const auto share = [](double value, double low, double high) {
        return high > low ? (value - low) / (high - low) : 0;
    };
    for (int i = 0; i < count_of(swell); ++i) {
        intensity[i] =
            highest_other_intensity * (share(intensity[i], least_rank, most_rank) + share(swell[i], least, most)) / 2;
    }
    const auto summit = static_cast<int>(std::round(place_of(arc, count_of(swell), climax_seconds)));
    const double below_summit = intensity[summit];
    for (int i = 0; i < count_of(swell); ++i) {
        const double nearness = std::max(0.0, 1 - std::abs(i - summit) * Arc::sample_seconds / summit_reach_seconds);
        const double lift = intensity[i] >= below_summit ? nearness : nearness * intensity[i] / below_summit;
        intensity[i] = i == summit ? 1 : intensity[i] + (1 - intensity[i]) * lift;
    }
    return intensity;
}

}  // namespace

double Arc::energy_at(double seconds) const { return value_at(*this, energy, seconds); }

double Arc::intensity_at(double seconds) const { return value_at(*this, intensity, seconds); }

Arc find_arc(std::span<const Note> notes, const std::vector<Chord>& chords, bool is_heard) {
    Arc arc{.first_seconds = notes.front().onset_seconds};
    const double span_seconds = std::min(notes.back().onset_seconds - arc.first_seconds, longest_arc_seconds);
    const int count = static_cast<int>(std::ceil(span_seconds / Arc::sample_seconds)) + 1;
    const std::vector<double> loudness =
        is_heard ? heard_loudness_of(notes, arc, count)
                 : sums_near(notes, &Note::onset_seconds, arc, count, [](const Note& note) { return note.velocity; });
    arc.energy = ranks_of(loudness);
    const std::vector<double> swell = is_heard ? smoothed(loudness) : swell_of(notes, chords, arc);
    arc.climax_chord = climax_of(arc, swell, chords);
    arc.intensity = intensity_of(arc, swell, chords[arc.climax_chord].seconds);
    return arc;
}

}  // namespace sledsong::listen
