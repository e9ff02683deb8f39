#include "listen/cutting.hpp"

#include <algorithm>
#include <limits>

#include "listen/onsets.hpp"

namespace sledsong::listen {
namespace {

/// A piece repeats another if this share of that one's time comes back.
constexpr double least_echoed_share = 0.55;
/// What a cut gains by beginning such a piece, and what a piece loses by passing over the chance.
constexpr double echo_gain = 2;
/// What a cut loses where a repeat has no item to match it.
constexpr double unpaired_loss = 0.5;

class Cutter {
public:
    Cutter(const Row& row, const Lengths& lengths)
        : row_(row), lengths_(lengths), count_(count_of(row.edges)), repeat_at_(count_), piece_at_(count_) {
        for (const Repeat& repeat : row.repeats) {
            for (const Repeat::Pair& pair : repeat.pairs) repeat_at_[pair.later] = &repeat;
        }
        pool_edges();
        look_ahead();
    }

    std::vector<Piece> pieces() && {
        for (int first = 0; first < count_;) {
            const std::optional<int> model = model_for(first);
            piece_at_[first] = count_of(pieces_);
            pieces_.push_back({first, model ? pieces_[*model].echo_of.value_or(*model) : model});
            const std::optional<int> same_end = model ? repeat_at_[first]->later_of(pieces_[*model + 1].first) : model;
            first = same_end ? *same_end : best_end(first);
        }
        return std::move(pieces_);
    }

private:
    /// An item and all its repeats get the mean of their edges, since they will be cut alike.
    void pool_edges() {
        std::vector<double> sums = row_.edges;
        std::vector<double> counts(count_, 1);
        for (auto repeat = row_.repeats.rbegin(); repeat != row_.repeats.rend(); ++repeat) {
            int expected = repeat->pairs.back().earlier;
            for (auto pair = repeat->pairs.rbegin(); pair != repeat->pairs.rend(); ++pair, --expected) {
                for (; expected > pair->earlier; --expected) sums[expected] -= unpaired_loss;
                sums[pair->earlier] += sums[pair->later];
                counts[pair->earlier] += counts[pair->later];
            }
        }
        edges_.resize(count_ + 1);
        for (int i = 0; i < count_; ++i) {
            edges_[i] = repeat_at_[i] ? edges_[*repeat_at_[i]->earlier_of(i)] : sums[i] / counts[i];
        }
    }

    double length_cost(int first, int end) const {
        const double seconds = row_.seconds[end] - row_.seconds[first];
        const double under = (lengths_.short_seconds - seconds) / (lengths_.short_seconds - lengths_.shortest_seconds);
        const double over = (seconds - lengths_.long_seconds) / (lengths_.longest_seconds - lengths_.long_seconds);
        const double excess = std::max({under, over, 0.0});
        constexpr double too_short_cost = 10;
        return excess * excess + (under > 1 ? too_short_cost : 0);
    }

    /// The best end for a piece from `first`, with its gain.
    std::pair<int, double> best_end_by(int first, auto extra_gain) const {
        std::pair best(first + 1, -std::numeric_limits<double>::infinity());
        for (int end = first + 1; end <= count_; ++end) {
            const double gain = edges_[end] - length_cost(first, end) + ahead_[end] + extra_gain(end);
            if (gain > best.second) best = {end, gain};
            if (row_.seconds[end] - row_.seconds[first] > lengths_.longest_seconds) break;
        }
        return best;
    }

    void look_ahead() {
        ahead_.resize(count_ + 1);
        for (int first = count_ - 1; first >= 0; --first)
            ahead_[first] = best_end_by(first, [](int) { return 0; }).second;
    }

    int best_end(int first) const {
        int passed = 0;
        const auto echo_bonus = [&](int end) {
            const bool echoes = end < count_ && model_for(end).has_value();
            const double gain = echo_gain * (echoes - passed);
            passed += echoes && row_.seconds[end] - row_.seconds[first] >= lengths_.shortest_seconds;
            return gain;
        };
        return best_end_by(first, echo_bonus).first;
    }

    /// The piece that one from `first` would repeat, of those that have begun.
    std::optional<int> model_for(int first) const {
        const Repeat* repeat = repeat_at_[first];
        const std::optional<int> model = repeat ? piece_at_[*repeat->earlier_of(first)] : std::nullopt;
        if (!model) return std::nullopt;
        const int end = *model + 1 < count_of(pieces_) ? pieces_[*model + 1].first : first;
        const double from_seconds = row_.seconds[pieces_[*model].first];
        const double echoed_seconds = row_.seconds[repeat->pairs.back().earlier + 1] - from_seconds;
        return echoed_seconds >= least_echoed_share * (row_.seconds[end] - from_seconds) ? model : std::nullopt;
    }

    const Row& row_;
    Lengths lengths_;
    int count_;
    std::vector<const Repeat*> repeat_at_;  ///< For each item, the repeat that pairs it with an earlier one.
    std::vector<double> edges_;
    std::vector<double> ahead_;  ///< The most that the cuts after one at each item can gain.
    std::vector<std::optional<int>> piece_at_;
    std::vector<Piece> pieces_;
};

}  // namespace

std::vector<Piece> cut(const Row& row, const Lengths& lengths) { return Cutter(row, lengths).pieces(); }

}  // namespace sledsong::listen
