#include "cues/selection.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "sledsong/line.hpp"

namespace sledsong::cues {
namespace {

// In units of a chord's weight.
constexpr double hole_cost = 0.45;
constexpr double haste_cost = 0.45;
constexpr double echo_bonus = 0.25;
constexpr double widest_price = 64;

constexpr double unreachable = -std::numeric_limits<double>::infinity();

struct Candidate {
    double weight = 0;
    double pulse_seconds = 0;  ///< The gap that suits the music here.
    double leap_bonus = 0;     ///< For leaving a long gap after it.
    bool pinned = false;
    bool counts = true;
};

/// Whether it is the first of the weightiest for some seconds around.
bool is_peak(const Chords& chords, int chord) {
    constexpr int reach_frames = 3 * frames_per_second;
    const auto first = chords.begin() + first_chord_from(chords, chords[chord].frame - reach_frames);
    const auto end = chords.begin() + first_chord_from(chords, chords[chord].frame + reach_frames);
    return std::ranges::max_element(first, end, {}, &Chord::weight) == chords.begin() + chord;
}

class Selector {
public:
    Selector(const Chords& chords, const std::vector<Span>& set_pieces, const Settings& settings)
        : chords_(chords),
          wanted_(wanted_landings(chords, settings)),
          least_gap_frames_(least_gap_frames(settings)),
          leap_seconds_(1.1 * std::sqrt(settings.big_jumps)),
          longest_hole_seconds_(std::max(leap_seconds_ + 0.7, 2 / settings.landings_per_second)) {
        const double leap_bonus = 0.6 + 1.4 * (settings.big_jumps - 1);
        for (int i = 0; i < count_of(chords); ++i) {
            const double busyness = 0.7 + 0.6 * chords[i].energy;
            candidates_.push_back({.weight = chords[i].weight,
                                   .pulse_seconds = 1 / (settings.landings_per_second * busyness),
                                   .leap_bonus = is_peak(chords, i) ? leap_bonus : 0});
        }
        for (const auto [first, last, recovery_frames] : set_pieces) {
            const int recovered = first_chord_from(chords, chords[last].frame + recovery_frames);
            for (int i = last + 1; i < recovered; ++i) candidates_[i].weight -= 4 * widest_price;
            candidates_[first].pinned = candidates_[last].pinned = true;
            for (int i = first + 1; i < last; ++i) candidates_[i].counts = false;
        }
    }

    /// The best choice at the highest price that still gives enough landings.
    std::vector<int> choose() const {
        constexpr int halvings = 22;
        double cheap = -widest_price;
        double dear = widest_price;
        for (int i = 0; i < halvings; ++i) {
            const double price = (cheap + dear) / 2;
            const auto count = std::ranges::count_if(best_at(price), [&](int c) { return candidates_[c].counts; });
            (count >= wanted_ ? cheap : dear) = price;
        }
        return best_at(cheap);
    }

    void lean_to(const std::vector<int>& chosen, const Echoes& echoes) {
        std::vector<double> lean(chords_.size());
        for (int i = 0; i < count_of(chords_); ++i) {
            if (!echoes[i]) continue;
            lean[i] = lean[*echoes[i]] = std::ranges::binary_search(chosen, *echoes[i]) ? echo_bonus : -echo_bonus;
        }
        for (int i = 0; i < count_of(chords_); ++i) candidates_[i].weight += lean[i];
    }

private:
    double heard_seconds(int from, int to) const { return chords_[to].heard_seconds - chords_[from].heard_seconds; }

    /// Music that goes by unmarked costs, and so does a gap much shorter than the pulse.
    double gap_value(int from, int to) const {
        const double seconds = chords_[to].seconds - chords_[from].seconds;
        const double pulse_seconds = candidates_[from].pulse_seconds;
        const double hole = heard_seconds(from, to) / pulse_seconds;
        const double haste = std::clamp(pulse_seconds / seconds - 1, 0.0, 4.0);
        const double leap = std::min(seconds / leap_seconds_, 1.0);
        return candidates_[from].leap_bonus * leap * leap - hole_cost * hole * hole - haste_cost * haste * haste;
    }

    /// Falls a little through the piece. Otherwise even notes would all change their pulse at one price, and no price
    /// would give a rate between two pulses.
    double price_at(int chord, double price) const { return price - 0.02 * chord / count_of(chords_); }

    std::vector<int> best_at(double price) const {
        std::vector<double> value(chords_.size(), unreachable);
        std::vector<int> previous(chords_.size(), -1);
        value[0] = 0;
        int last_pin = 0;
        for (int to = 1; to < count_of(chords_); ++to) {
            for (int from = to - 1; from >= last_pin; --from) {
                if (previous[to] >= 0 && heard_seconds(from, to) > longest_hole_seconds_) break;
                if (chords_[to].frame - chords_[from].frame < least_gap_frames_) continue;
                const double through = value[from] + gap_value(from, to);
                if (through <= value[to]) continue;
                value[to] = through;
                previous[to] = from;
            }
            value[to] += candidates_[to].weight - price_at(to, price);
            if (candidates_[to].pinned) last_pin = to;
        }

        // He ends on the last chord, or too near it to land again.
        const int ending = std::max(last_pin, first_chord_from(chords_, chords_.back().frame - least_gap_frames_ + 1));
        std::vector<int> chosen;
        const auto last = std::max_element(value.begin() + ending, value.end());
        for (int chord = static_cast<int>(last - value.begin()); chord >= 0; chord = previous[chord]) {
            chosen.push_back(chord);
        }
        std::ranges::reverse(chosen);
        return chosen;
    }

    const Chords& chords_;
    std::vector<Candidate> candidates_;
    int wanted_;
    int least_gap_frames_;
    double leap_seconds_;
    double longest_hole_seconds_;  ///< It also bounds the look back, which keeps the time linear.
};

}  // namespace

int least_gap_frames(const Settings& settings) {
    constexpr int fewest = 4;  // Two in the air and two on the pad.
    return std::max(fewest, static_cast<int>(std::ceil(settings.min_gap_seconds * frames_per_second - 1e-9)));
}

int wanted_landings(const Chords& chords, const Settings& settings) {
    const double seconds = chords.back().seconds - chords.front().seconds;
    return static_cast<int>(std::round(settings.landings_per_second * seconds)) + 1;
}

std::vector<int> densest_landings(const Chords& chords, const Settings& settings) {
    std::vector<int> chosen;
    for (int i = 0; i < count_of(chords); i = first_chord_from(chords, chords[i].frame + least_gap_frames(settings))) {
        chosen.push_back(i);
    }
    return chosen;
}

std::vector<int> select_landings(const Chords& chords, const std::vector<Span>& set_pieces, const Echoes& echoes,
                                 const Settings& settings) {
    Selector selector(chords, set_pieces, settings);
    selector.lean_to(selector.choose(), echoes);
    return selector.choose();
}

}  // namespace sledsong::cues
