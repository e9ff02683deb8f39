#include "listen/repeats.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <queue>
#include <utility>

#include "listen/onsets.hpp"

namespace sledsong::listen {
namespace {

using Pairs = std::vector<Repeat::Pair>;

/// A repeat is looked for wherever this many steps of pitch and time have been heard before.
constexpr int seed_steps = 3;
/// Of those earlier places, only the first and the latest few are tried, which keeps the time linear.
constexpr int first_seeds = 4;
constexpr int latest_seeds = 4;
constexpr int most_repeats_of_a_note = 16;
constexpr double least_delay_seconds = 3;

/// Evidence is counted in seconds of music that agrees, with no note counting for more or less than these.
constexpr double most_note_seconds = 0.6;
constexpr double least_note_seconds = 0.1;
constexpr double other_pitch_gain = -0.6;
constexpr double unpaired_gain = -0.35;
/// Following a repeat ends when this much of the evidence has been lost again.
constexpr double most_lost_seconds = 2.5;
constexpr double least_evidence_seconds = 2.5;
constexpr int fewest_pairs = 6;

double note_seconds(const LeadLine& line, int note) {
    const double seconds = note + 1 < count_of(line) ? line[note + 1].seconds - line[note].seconds : most_note_seconds;
    return std::clamp(seconds, least_note_seconds, most_note_seconds);
}

/// Compares two passages note by note, forwards or backwards from a pair that agrees.
class Comparison {
public:
    Comparison(const LeadLine& line, int earlier, int later, double stretch)
        : line_(line), seed_{earlier, later}, semitones_(line[later].pitch - line[earlier].pitch), stretch_(stretch) {}

    /// The pairs after or before the seed, as far as the evidence grows. `direction` is 1 or -1.
    Pairs follow(int direction) const {
        Pairs pairs;
        Repeat::Pair last = seed_;
        double stretch = stretch_;
        double evidence = 0;
        double best_evidence = 0;
        double unpaired = 0;
        std::size_t best_count = 0;
        int a = seed_.earlier + direction;
        int b = seed_.later + direction;
        while (a >= 0 && a < b && b < count_of(line_) && evidence + unpaired > best_evidence - most_lost_seconds) {
            const double wait_a = std::abs(line_[a].seconds - line_[last.earlier].seconds);
            const double wait_b = std::abs(line_[b].seconds - line_[last.later].seconds);
            const double lateness = wait_b - stretch * wait_a;
            const bool next_of_both = a == last.earlier + direction && b == last.later + direction;
            const bool same = same_pitch(a, b);
            // A player never keeps the same time twice, but only the right note may be far out.
            const double slack = same && next_of_both ? 0.06 + 0.3 * wait_b : 0.05 + 0.03 * wait_b;
            if (std::abs(lateness) > slack) {
                int& skipped = lateness > 0 ? a : b;
                unpaired += unpaired_gain * note_seconds(line_, skipped);
                skipped += direction;
                continue;
            }
            const double seconds = std::min(note_seconds(line_, a), note_seconds(line_, b));
            last = {a, b, std::exchange(unpaired, 0) + (same ? 1 : other_pitch_gain) * seconds};
            pairs.push_back(last);
            constexpr double tempo_memory_seconds = 4;
            stretch += lateness / (wait_a + tempo_memory_seconds);
            evidence += last.gain;
            if (evidence > best_evidence) {
                best_evidence = evidence;
                best_count = pairs.size();
            }
            a += direction;
            b += direction;
        }
        pairs.resize(best_count);
        return pairs;
    }

    Pairs both_ways() const {
        Pairs pairs = follow(-1);
        std::ranges::reverse(pairs);
        pairs.push_back({seed_.earlier, seed_.later, note_seconds(line_, seed_.later)});
        std::ranges::copy(follow(1), std::back_inserter(pairs));
        return pairs;
    }

private:
    bool same_pitch(int a, int b) const {
        if (line_[a].pitched != line_[b].pitched) return false;
        return line_[a].pitched ? (line_[b].pitch - line_[a].pitch - semitones_) % 12 == 0
                                : line_[a].pitch == line_[b].pitch;
    }

    const LeadLine& line_;
    Repeat::Pair seed_;
    int semitones_;
    double stretch_;  ///< How many times as long the later passage takes.
};

/// The steps of pitch from a note on, whatever the octave, and whether each is slower or quicker than the last.
int seed_at(const LeadLine& line, int first) {
    constexpr double other_length = 1.6;
    int seed = line[first].pitched;
    for (int i = first; i < first + seed_steps; ++i) {
        seed = seed * 12 + (line[i + 1].pitch - line[i].pitch + 132) % 12;
        if (i == first) continue;
        const double ratio = (line[i + 1].seconds - line[i].seconds) / (line[i].seconds - line[i - 1].seconds);
        seed = seed * 3 + (ratio > other_length) + (ratio * other_length > 1);
    }
    return seed;
}

double evidence_of(std::span<const Repeat::Pair> pairs) {
    double sum = 0;
    for (const Repeat::Pair& pair : pairs) sum += pair.gain;
    return sum;
}

bool convinces(std::span<const Repeat::Pair> pairs) {
    return count_of(pairs) >= fewest_pairs && evidence_of(pairs) >= least_evidence_seconds;
}

/// Every repeat that can be found, however they overlap.
std::vector<Pairs> all_repeats(const LeadLine& line) {
    std::vector<Pairs> found;
    std::map<int, std::vector<int>> places;
    std::vector<std::vector<int>> paired_with(line.size());
    const auto try_pair = [&](int earlier, int later) {
        constexpr double most_stretch = 1.35;
        const std::vector<int>& known = paired_with[later];
        if (line[later].seconds - line[earlier].seconds < least_delay_seconds) return;
        if (count_of(known) >= most_repeats_of_a_note || std::ranges::count(known, earlier) > 0) return;
        const auto seed_seconds = [&](int first) { return line[first + seed_steps].seconds - line[first].seconds; };
        const double stretch = seed_seconds(later) / seed_seconds(earlier);
        if (stretch > most_stretch || stretch * most_stretch < 1) return;
        Pairs pairs = Comparison(line, earlier, later, (1 + stretch) / 2).both_ways();
        if (!convinces(pairs)) return;
        for (const Repeat::Pair& pair : pairs) paired_with[pair.later].push_back(pair.earlier);
        found.push_back(std::move(pairs));
    };
    for (int note = 0; note + seed_steps < count_of(line); ++note) {
        std::vector<int>& earlier = places[seed_at(line, note)];
        for (const int place : earlier) try_pair(place, note);
        if (count_of(earlier) == first_seeds + latest_seeds) earlier.erase(earlier.begin() + first_seeds);
        earlier.push_back(note);
    }
    return found;
}

}  // namespace

std::optional<int> Repeat::earlier_of(int later) const {
    const auto pair = std::ranges::lower_bound(pairs, later, {}, &Pair::later);
    return pair != pairs.end() && pair->later == later ? std::optional(pair->earlier) : std::nullopt;
}

std::optional<int> Repeat::later_of(int earlier) const {
    const auto pair = std::ranges::lower_bound(pairs, earlier, {}, &Pair::earlier);
    return pair != pairs.end() && pair->earlier == earlier ? std::optional(pair->later) : std::nullopt;
}

std::vector<Repeat> find_repeats(const LeadLine& line) {
    std::vector<Pairs> found = all_repeats(line);
    std::priority_queue<std::pair<double, int>> waiting;
    for (int i = 0; i < count_of(found); ++i) waiting.emplace(evidence_of(found[i]), i);

    std::vector<Repeat> repeats;
    std::vector<bool> claimed(line.size());
    const auto is_claimed = [&](const Repeat::Pair& pair) -> bool { return claimed[pair.later]; };
    while (!waiting.empty()) {
        Pairs pairs = std::move(found[waiting.top().second]);
        waiting.pop();
        if (std::ranges::none_of(pairs, is_claimed)) {
            std::fill(claimed.begin() + pairs.front().later, claimed.begin() + pairs.back().later + 1, true);
            repeats.push_back({std::move(pairs)});
            continue;
        }
        // What the better repeats have left of it waits its turn again.
        for (auto first = pairs.begin(); first != pairs.end();) {
            const auto end = std::find_if(first, pairs.end(), is_claimed);
            if (convinces({first, end})) {
                waiting.emplace(evidence_of({first, end}), count_of(found));
                found.emplace_back(first, end);
            }
            first = std::find_if_not(end, pairs.end(), is_claimed);
        }
    }
    std::ranges::sort(repeats, {}, [](const Repeat& repeat) { return repeat.pairs.front().later; });
    return repeats;
}

}  // namespace sledsong::listen
