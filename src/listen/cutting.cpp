#include "listen/cutting.hpp"

#include <algorithm>
#include <limits>

#include "listen/onsets.hpp"

namespace sledsong::listen {
namespace {

/// A piece repeats another if this share of that one's time comes back.
constexpr double least_echoed_share = 0.55;
/// What a cut gains by beginning such a piece.
constexpr double echo_gain = 2;
/// What a cut loses where a repeat has no item to match it.
constexpr double unpaired_loss = 1;

std::vector<double> marked_edges(const Row& row, const Marks& marks) {
    std::vector<double> gains(row.seconds.size());
    for (const Repeat& repeat : row.repeats) {
        const Pair& first = repeat.pairs.front();
        const Pair& last = repeat.pairs.back();
        const double share =
            std::min(1.0, (row.seconds[last.later + 1] - row.seconds[first.later]) / marks.full_seconds);
        for (const int item : {first.earlier, first.later})
            gains[item] = std::max(gains[item], share * marks.start_gain);
        for (const int item : {last.earlier + 1, last.later + 1})
            gains[item] = std::max(gains[item], share * marks.end_gain);
    }
    std::vector<double> edges = row.edges;
    for (int i = 0; i < count_of(edges); ++i) edges[i] += gains[i];
    return edges;
}

class Cutter {
public:
    Cutter(const Row& row, const Lengths& lengths, const Marks& marks)
        : row_(row), lengths_(lengths), count_(count_of(row.edges)), repeat_at_(count_), piece_at_(count_) {
        for (const Repeat& repeat : row.repeats) {
            for (const Pair& pair : repeat.pairs) repeat_at_[pair.later] = &repeat;
        }
        pool_edges(marked_edges(row, marks));
        look_ahead();
    }

    std::vector<Piece> pieces() && {
        for (int first = 0; first < count_;) {
            const std::optional<int> model = model_for(first);
            piece_at_[first] = count_of(pieces_);
            pieces_.push_back({first, model ? pieces_[*model].echo_of.value_or(*model) : model});
            const std::optional<int> same_end = model ? repeat_at_[first]->later_of(pieces_[*model + 1].first) : model;
            first = same_end ? *same_end : best_end_with_echoes(first);
        }
        return std::move(pieces_);
    }

private:
    /// An item and all its repeats get the mean of their edges, since they will be cut alike.
    void pool_edges(std::vector<double> sums) {
        std::vector<double> counts(count_, 1);
        // Backwards, so that a repeat of a repeat reaches the first hearing.
        for (int i = count_of(row_.repeats) - 1; i >= 0; --i) {
            const Pairs& pairs = row_.repeats[i].pairs;
            int expected = pairs.back().earlier;
            for (int j = count_of(pairs) - 1; j >= 0; --j, --expected) {
                for (; expected > pairs[j].earlier; --expected) sums[expected] -= unpaired_loss;
                sums[pairs[j].earlier] += sums[pairs[j].later];
                counts[pairs[j].earlier] += counts[pairs[j].later];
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

    /// The best end for a piece from `first`, and what that gains.
    std::pair<int, double> best_end(int first) const {
        std::pair best(first + 1, -std::numeric_limits<double>::infinity());
        for (int end = first + 1; end <= count_; ++end) {
            const double gain = edges_[end] - length_cost(first, end) + ahead_[end];
            if (gain > best.second) best = {end, gain};
            if (row_.seconds[end] - row_.seconds[first] > lengths_.longest_seconds) break;
        }
        return best;
    }

    void look_ahead() {
        ahead_.resize(count_ + 1);
        for (int first = count_ - 1; first > 0; --first) ahead_[first] = best_end(first).second;
    }

    /// Which pieces can be echoed is known only as they are cut, so the way ahead is weighed again for each.
    int best_end_with_echoes(int first) {
        int horizon = first + 1;
        while (horizon < count_ && row_.seconds[horizon] - row_.seconds[first] < 2 * lengths_.longest_seconds)
            ++horizon;
        for (int item = horizon - 1; item > first; --item) {
            const std::optional<int> model = model_for(item);
            // A scrap that comes back is not worth a cut.
            const double share = model ? std::min(1.0, seconds_of(*model, item) / lengths_.short_seconds) : 0;
            ahead_[item] = best_end(item).second + echo_gain * share * share * share;
        }
        return best_end(first).first;
    }

    /// The last piece is taken to end before the item `next`.
    double seconds_of(int piece, int next) const {
        return row_.seconds[piece + 1 < count_of(pieces_) ? pieces_[piece + 1].first : next] -
               row_.seconds[pieces_[piece].first];
    }

    /// The piece that one from `first` would repeat, of those that have begun.
    std::optional<int> model_for(int first) const {
        const Repeat* repeat = repeat_at_[first];
        const std::optional<int> model = repeat ? piece_at_[*repeat->earlier_of(first)] : std::nullopt;
        if (!model) return std::nullopt;
        const double echoed_seconds =
            row_.seconds[repeat->pairs.back().earlier + 1] - row_.seconds[pieces_[*model].first];
        return echoed_seconds >= least_echoed_share * seconds_of(*model, first) ? model : std::nullopt;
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

std::vector<Piece> cut(const Row& row, const Lengths& lengths, const Marks& marks) {
    return Cutter(row, lengths, marks).pieces();
}

}  // namespace sledsong::listen
