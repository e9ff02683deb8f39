#include "cues/repeats.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>

namespace sledsong::cues {
namespace {

double seconds_before(const Chords& chords, int chord) { return chords[chord].seconds - chords[chord - 1].seconds; }

/// Loosely, since a player never keeps the same time twice.
bool same_rhythm(const Chords& chords, int a, int b) {
    const auto [shorter, longer] = std::minmax({seconds_before(chords, a), seconds_before(chords, b)});
    return longer <= 1.25 * shorter + 0.03;
}

/// How many chords from `later` on, up to `most`, are those from `earlier` on, raised by `semitones`.
int matching_length(const Chords& chords, int earlier, int later, int semitones, int most) {
    int length = 0;
    for (most = std::min(most, count_of(chords) - later); length < most; ++length) {
        const Chord& model = chords[earlier + length];
        const Chord& copy = chords[later + length];
        if (copy.pitched != model.pitched || copy.pitch != model.pitch + (model.pitched ? semitones : 0)) break;
        if (length > 0 && !same_rhythm(chords, earlier + length, later + length)) break;
    }
    return length;
}

bool repeats(const Chords& chords, int earlier, int later, int length) {
    const int semitones = chords[later].pitch - chords[earlier].pitch;
    return matching_length(chords, earlier, later, semitones, length) == length;
}

/// The pitches that open a passage, a byte each.
constexpr int opening_chords = 8;
std::uint64_t opening_at(const Chords& chords, int first) {
    std::uint64_t opening = 0;
    for (const Chord& chord : std::span(chords).subspan(first, opening_chords)) {
        opening = opening << 8U | static_cast<unsigned>(chord.pitch) << 1U | static_cast<unsigned>(chord.pitched);
    }
    return opening;
}

/// One note over and over is no passage that anyone would know again.
bool is_monotone(std::uint64_t opening) { return opening == (opening & 0xFFU) * 0x0101'0101'0101'0101U; }

}  // namespace

Echoes find_echoes(const Chords& chords) {
    constexpr double shortest_passage_seconds = 2;
    constexpr double least_delay_seconds = 3;
    Echoes sources(chords.size());
    std::map<std::uint64_t, int> first_heard;
    for (int chord = 0; chord + opening_chords <= count_of(chords); ++chord) {
        const std::uint64_t opening = opening_at(chords, chord);
        const int model = first_heard.try_emplace(opening, chord).first->second;
        if (sources[chord] || is_monotone(opening)) continue;
        if (chords[chord].seconds - chords[model].seconds < least_delay_seconds) continue;
        const int length = matching_length(chords, model, chord, 0, count_of(chords));
        if (length < opening_chords) continue;
        if (chords[chord + length - 1].seconds - chords[chord].seconds < shortest_passage_seconds) continue;
        for (int i = 0; i < length; ++i) sources[chord + i] = sources[model + i].value_or(model + i);
    }
    return sources;
}

std::vector<int> find_repeated_bars(const Chords& chords, const Metre& metre) {
    if (metre.trust < 0.5) return {};
    const std::vector<int>& starts = metre.bar_starts;
    constexpr int fewest_chords = 3;  // Any two notes are a transposition of many others.
    const auto length_of = [&](int bar) {
        return (bar + 1 < count_of(starts) ? starts[bar + 1] : count_of(chords)) - starts[bar];
    };
    std::vector<int> found;
    for (int bar = 1; bar < count_of(starts); ++bar) {
        const int length = length_of(bar);
        const auto repeats_bar = [&](int earlier) {
            return earlier >= 0 && length_of(earlier) == length &&
                   repeats(chords, starts[earlier], starts[bar], length);
        };
        if (length >= fewest_chords && (repeats_bar(bar - 1) || repeats_bar(bar - 2))) found.push_back(starts[bar]);
    }
    return found;
}

std::vector<int> find_repeated_figures(const Chords& chords) {
    constexpr int shortest_figure = 4;
    constexpr int longest_figure = 32;
    std::vector<int> found;
    for (int chord = 0; chord < count_of(chords); ++chord) {
        for (int length = shortest_figure; length <= std::min(chord, longest_figure); ++length) {
            if (!repeats(chords, chord - length, chord, length)) continue;
            found.push_back(chord);
            chord += length - 1;
            break;
        }
    }
    return found;
}

std::vector<int> find_runs(const Chords& chords) {
    constexpr int fewest_notes = 6;
    constexpr int least_semitones = 10;
    constexpr int widest_step_semitones = 9;
    constexpr double slowest_step_seconds = 0.2 + 1e-6;
    const auto step_to = [&](int chord) {
        const int step = chords[chord].pitch - chords[chord - 1].pitch;
        const bool flows = chords[chord].pitched && chords[chord - 1].pitched &&
                           std::abs(step) <= widest_step_semitones &&
                           seconds_before(chords, chord) <= slowest_step_seconds;
        return flows ? step : 0;
    };
    std::vector<int> found;
    for (int first = 0; first + 1 < count_of(chords);) {
        int last = first;
        while (last + 1 < count_of(chords) && step_to(last + 1) * step_to(first + 1) > 0) ++last;
        if (last - first + 1 >= fewest_notes && std::abs(chords[last].pitch - chords[first].pitch) >= least_semitones) {
            found.push_back(first);
        }
        first = std::max(last, first + 1);
    }
    return found;
}

}  // namespace sledsong::cues
