#include "stage/selection.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "stage/figures/figure.hpp"

namespace sledsong::stage {
namespace {

// In units of a chord's weight.
constexpr double hole_cost = 0.45;
constexpr double haste_cost = 0.45;
constexpr double echo_bonus = 0.25;
constexpr double lead_bonus = 0.3;
constexpr double widest_price = 64;
/// A silence feels no longer than this to one who waits for the next hit.
constexpr double longest_heard_silence_seconds = 0.5;

constexpr double unreachable = -std::numeric_limits<double>::infinity();

struct Bid {
    int frame = 0;
    double heard_seconds = 0;  ///< Since the first chord, with each silence counted short.
    double weight = 0;
    double pulse_seconds = 0;  ///< The gap that suits the music here.
    double leap_bonus = 0;     ///< For leaving a long gap after it.
    bool pinned = false;
    bool counts = true;
};

/// Whether it is the first of the weightiest for some seconds around.
bool is_peak(const Candidates& candidates, int index) {
    constexpr int reach_frames = 3 * frames_per_second;
    const int frame = candidates[index].hit.frame;
    const auto first = candidates.begin() + first_candidate_from(candidates, frame - reach_frames);
    const auto end = candidates.begin() + first_candidate_from(candidates, frame + reach_frames);
    const auto weight_of = [](const Candidate& candidate) { return candidate.hit.weight; };
    return std::ranges::max_element(first, end, {}, weight_of) == candidates.begin() + index;
}

class Selector {
public:
    Selector(const Candidates& candidates, const std::vector<Placement>& placements, const Settings& settings)
        : least_gap_frames_(least_gap_frames(settings)),
          leap_seconds_(1.1 * std::sqrt(settings.big_jumps)),
          longest_hole_seconds_(std::max(leap_seconds_ + 0.7, 2 / settings.landings_per_second)) {
        const double seconds = candidates.back().hit.note_seconds - candidates.front().hit.note_seconds;
        wanted_ = static_cast<int>(std::round(settings.landings_per_second * seconds)) + 1;
        const double leap_bonus = 0.6 + 1.4 * (settings.big_jumps - 1);
        double heard_seconds = 0;
        for (int i = 0; i < count_of(candidates); ++i) {
            const Hit& hit = candidates[i].hit;
            if (i > 0)
                heard_seconds +=
                    std::min(hit.note_seconds - candidates[i - 1].hit.note_seconds, longest_heard_silence_seconds);
            bids_.push_back({.frame = hit.frame,
                             .heard_seconds = heard_seconds,
                             .weight = hit.weight + (candidates[i].leads ? lead_bonus : 0),
                             .pulse_seconds = 1 / (settings.landings_per_second * (0.7 + 0.6 * hit.energy)),
                             .leap_bonus = is_peak(candidates, i) ? leap_bonus : 0});
        }
        for (const Placement& placement : placements) {
            const Span span = placement.span();
            for (const int mark :
                 figure_for(placement.kind).is_ground ? std::vector{span.first, span.last} : placement.marks)
                bids_[first_candidate_from(candidates, mark)].pinned = true;
            for (const Span rest : placement.rests) {
                bids_[first_candidate_from(candidates, rest.first)].pinned = true;
                for (int i = first_candidate_from(candidates, rest.first + 1); bids_[i].frame < rest.last; ++i)
                    bids_[i].counts = false;
            }
        }
    }

    /// The best choice at the highest price that still gives enough hits.
    std::vector<int> choose() const {
        constexpr int halvings = 22;
        double cheap = -widest_price;
        double dear = widest_price;
        for (int i = 0; i < halvings; ++i) {
            const double price = (cheap + dear) / 2;
            const auto count = std::ranges::count_if(best_at(price), [&](int bid) { return bids_[bid].counts; });
            (count >= wanted_ ? cheap : dear) = price;
        }
        return best_at(cheap);
    }

    void lean_to(const std::vector<int>& chosen, const Candidates& candidates) {
        std::vector<double> lean(bids_.size());
        for (int i = 0; i < count_of(bids_); ++i) {
            const int first = first_candidate_from(candidates, candidates[i].hit.echo_frame);
            if (first < i) lean[i] = lean[first] = std::ranges::binary_search(chosen, first) ? echo_bonus : -echo_bonus;
        }
        for (int i = 0; i < count_of(bids_); ++i) bids_[i].weight += lean[i];
    }

private:
    double heard_seconds(int from, int to) const { return bids_[to].heard_seconds - bids_[from].heard_seconds; }

    /// Music that goes by unmarked costs, and so does a gap much shorter than the pulse.
    double gap_value(int from, int to) const {
        const double seconds = static_cast<double>(bids_[to].frame - bids_[from].frame) / frames_per_second;
        const double pulse_seconds = bids_[from].pulse_seconds;
        const double hole = heard_seconds(from, to) / pulse_seconds;
        const double haste = std::clamp(pulse_seconds / seconds - 1, 0.0, 4.0);
        const double leap = std::min(seconds / leap_seconds_, 1.0);
        return bids_[from].leap_bonus * leap * leap - hole_cost * hole * hole - haste_cost * haste * haste;
    }

    /// Falls a little through the piece. Otherwise even notes would all change their pulse at one price, and no price
    /// would give a rate between two pulses.
    double price_at(int bid, double price) const { return price - 0.02 * bid / count_of(bids_); }

    std::vector<int> best_at(double price) const {
        std::vector<double> value(bids_.size(), unreachable);
        std::vector<int> previous(bids_.size(), -1);
        value[0] = 0;
        int last_pin = 0;
        for (int to = 1; to < count_of(bids_); ++to) {
            for (int from = to - 1; from >= last_pin; --from) {
                if (previous[to] >= 0 && heard_seconds(from, to) > longest_hole_seconds_) break;
                if (bids_[to].frame - bids_[from].frame < least_gap_frames_) continue;
                const double through = value[from] + gap_value(from, to);
                if (through <= value[to]) continue;
                value[to] = through;
                previous[to] = from;
            }
            value[to] += bids_[to].weight - price_at(to, price);
            if (bids_[to].pinned) last_pin = to;
        }

        // He ends on the last chord, or too near it to land again.
        const auto ending = std::ranges::upper_bound(bids_, bids_.back().frame - least_gap_frames_, {}, &Bid::frame);
        const auto last =
            std::max_element(value.begin() + std::max<std::ptrdiff_t>(last_pin, ending - bids_.begin()), value.end());
        std::vector<int> chosen;
        for (int bid = static_cast<int>(last - value.begin()); bid >= 0; bid = previous[bid]) chosen.push_back(bid);
        std::ranges::reverse(chosen);
        return chosen;
    }

    std::vector<Bid> bids_;
    int wanted_ = 0;
    int least_gap_frames_;
    double leap_seconds_;
    double longest_hole_seconds_;  ///< It also bounds the look back, which keeps the time linear.
};

}  // namespace

int least_gap_frames(const Settings& settings) {
    constexpr int fewest = 4;  // Two in the air and two on the pad.
    return std::max(fewest, static_cast<int>(std::ceil(settings.min_gap_seconds * frames_per_second - 1e-9)));
}

std::vector<int> choose_at_rate(const Candidates& candidates, const std::vector<Placement>& placements,
                                const Settings& settings) {
    Selector selector(candidates, placements, settings);
    selector.lean_to(selector.choose(), candidates);
    return selector.choose();
}

}  // namespace sledsong::stage
