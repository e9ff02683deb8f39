#include "listen/repeats.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <queue>
#include <utility>

#include "listen/onsets.hpp"

namespace sledsong::listen {
namespace {

/// A repeat is looked for wherever this many steps of pitch and time have been heard before.
constexpr int seed_steps = 3;
/// Of those earlier places, only the first and the latest few are tried, which keeps the time linear.
constexpr int first_seeds = 4;
constexpr int latest_seeds = 4;
constexpr int most_repeats_of_a_note = 16;
constexpr double least_delay_seconds = 3;

constexpr double least_evidence_seconds = 3;
constexpr int fewest_pairs = 6;
constexpr double most_stretch = 1.35;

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

/// In a heard line four notes are seldom all right twice. So two will do, in the same key and at the same distance.
int heard_seed_at(const LeadLine& line, int first) {
    const double tenths = std::min(10 * (line[first + 1].seconds - line[first].seconds), 9.0);
    return -1 -
           ((line[first].pitch % 12 * 12 + line[first + 1].pitch % 12) * 10 + static_cast<int>(std::sqrt(tenths + 1)));
}

double evidence_of(std::span<const Pair> pairs) {
    double sum = 0;
    for (const Pair& pair : pairs) sum += pair.evidence;
    return sum;
}

bool convinces(std::span<const Pair> pairs) {
    return count_of(pairs) >= fewest_pairs && evidence_of(pairs) >= least_evidence_seconds;
}

/// Finds every repeat that it can, however they overlap.
class RepeatFinder {
public:
    RepeatFinder(const LeadLine& line, bool is_heard) : line_(line), is_heard_(is_heard), paired_with_(line.size()) {}

    std::vector<Pairs> all() && {
        for (int note = 0; note + seed_steps < count_of(line_); ++note) {
            for (const int place : meet(seed_at(line_, note), note))
                try_pair({place, note}, seed_seconds(note) / seed_seconds(place));
            if (!is_heard_) continue;
            for (const int place : meet(heard_seed_at(line_, note), note)) try_pair({place, note}, 1);
        }
        return std::move(found_);
    }

private:
    double seed_seconds(int first) const { return line_[first + seed_steps].seconds - line_[first].seconds; }

    /// Gives the places that had the seed before this note.
    std::vector<int> meet(int seed, int note) {
        std::vector<int>& places = places_of_seed_[seed];
        std::vector<int> earlier = places;
        if (count_of(places) == first_seeds + latest_seeds) places.erase(places.begin() + first_seeds);
        places.push_back(note);
        return earlier;
    }

    void try_pair(Pair seed, double stretch) {
        const std::vector<int>& known = paired_with_[seed.later];
        if (line_[seed.later].seconds - line_[seed.earlier].seconds < least_delay_seconds) return;
        if (count_of(known) >= most_repeats_of_a_note || std::ranges::count(known, seed.earlier) > 0) return;
        if (stretch > most_stretch || stretch * most_stretch < 1) return;
        Pairs pairs = compare_from(line_, seed, stretch, is_heard_ ? heard_leniency : Leniency{});
        if (!convinces(pairs)) return;
        for (const Pair& pair : pairs) paired_with_[pair.later].push_back(pair.earlier);
        found_.push_back(std::move(pairs));
    }

    const LeadLine& line_;
    bool is_heard_;
    std::map<int, std::vector<int>> places_of_seed_;
    std::vector<std::vector<int>> paired_with_;  ///< For each note, the earlier ones that some repeat pairs it with.
    std::vector<Pairs> found_;
};

}  // namespace

std::optional<int> Repeat::earlier_of(int later) const {
    const auto pair = std::ranges::lower_bound(pairs, later, {}, &Pair::later);
    return pair != pairs.end() && pair->later == later ? std::optional(pair->earlier) : std::nullopt;
}

std::optional<int> Repeat::later_of(int earlier) const {
    const auto pair = std::ranges::lower_bound(pairs, earlier, {}, &Pair::earlier);
    return pair != pairs.end() && pair->earlier == earlier ? std::optional(pair->later) : std::nullopt;
}

std::vector<Repeat> find_repeats(const LeadLine& line, bool is_heard) {
    std::vector<Pairs> found = RepeatFinder(line, is_heard).all();
    std::priority_queue<std::pair<double, int>> waiting;
    for (int i = 0; i < count_of(found); ++i) waiting.emplace(evidence_of(found[i]), i);

    std::vector<Repeat> repeats;
    std::vector<bool> claimed(line.size());
    const auto is_claimed = [&](const Pair& pair) -> bool { return claimed[pair.later]; };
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
