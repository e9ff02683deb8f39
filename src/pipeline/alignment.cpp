#include "pipeline/alignment.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace sledsong::pipeline {
namespace {

/// A caller tries a few starts, windows and choices of moments.
constexpr double tries_without_search = 10;

/// How late each moment that is on an onset comes.
std::vector<double> lags_of(std::span<const double> moments, std::span<const double> onsets, double start_seconds,
                            double window_seconds) {
    std::vector<double> lags;
    for (const double moment : moments) {
        const double seconds = moment - start_seconds;
        auto nearest = std::ranges::lower_bound(onsets, seconds);
        if (nearest == onsets.end() ||
            (nearest != onsets.begin() && seconds - *std::prev(nearest) < *nearest - seconds))
            --nearest;
        if (std::abs(seconds - *nearest) <= window_seconds) lags.push_back(seconds - *nearest);
    }
    return lags;
}

/// The share of the moments that fall on onsets at any start near this one. It is great in busy music.
double share_by_luck(std::span<const double> moments, std::span<const double> onsets, double start_seconds,
                     double window_seconds) {
    constexpr int reach = 70;
    constexpr double step_seconds = 0.0137;  // It divides no usual beat.
    std::size_t count = 0;
    for (int step = -reach; step <= reach; ++step)
        count += lags_of(moments, onsets, start_seconds + step * step_seconds, window_seconds).size();
    return std::clamp(static_cast<double>(count) / (2 * reach + 1) / static_cast<double>(moments.size()), 0.01, 0.99);
}

/// `tries` is how many starts this was the best of.
Alignment judged(std::span<const double> moments, std::span<const double> onsets, double start_seconds,
                 double window_seconds, double tries) {
    // Any two pieces in one tempo share some beats, so it takes most of what luck would miss.
    constexpr double least_gain = 0.5;
    constexpr double least_odds = 20;
    const auto count = static_cast<int>(lags_of(moments, onsets, start_seconds, window_seconds).size());
    const double share = count / static_cast<double>(moments.size());
    const double luck = share_by_luck(moments, onsets, start_seconds, window_seconds);
    // Chernoff's bound on the binomial distribution.
    const auto term = [](double seen, double expected) { return seen > 0 ? seen * std::log(seen / expected) : 0; };
    const double surprise = share > luck ? term(share, luck) + term(1 - share, 1 - luck) : 0;
    const double evidence = static_cast<double>(moments.size()) * surprise - std::log(tries);
    const bool convincing = share - luck >= least_gain * (1 - luck) && evidence >= std::log(least_odds);
    return {start_seconds, window_seconds,          static_cast<int>(moments.size()),
            count,         std::max(evidence, 0.0), convincing};
}

/// The times that are within the window of an onset.
std::vector<std::pair<double, double>> stretches_near(std::span<const double> onsets, double window_seconds) {
    std::vector<std::pair<double, double>> stretches;
    for (const double onset : onsets) {
        if (stretches.empty() || onset - window_seconds > stretches.back().second)
            stretches.emplace_back(onset - window_seconds, 0);
        stretches.back().second = onset + window_seconds;
    }
    return stretches;
}

/// Any start near the true one keeps the moments within the window. The true one has them in its middle.
double centred(std::span<const double> moments, std::span<const double> onsets, double start_seconds,
               double window_seconds) {
    const std::vector<double> lags = lags_of(moments, onsets, start_seconds, window_seconds);
    if (!lags.empty())
        start_seconds += std::accumulate(lags.begin(), lags.end(), 0.0) / static_cast<double>(lags.size());
    return std::round(start_seconds * 1000) / 1000;
}

struct Vote {
    double start_seconds = 0;
    bool close = false;
};

/// Each moment votes for every start that puts it on an onset.
Vote most_voted_start(std::span<const double> moments, std::span<const double> onsets, double window_seconds) {
    constexpr double step_seconds = 0.001;
    constexpr std::size_t most_votes = 100'000'000;
    const std::vector<std::pair<double, double>> stretches = stretches_near(onsets, window_seconds);
    const double earliest = moments.front() - stretches.back().second;
    const auto place_of = [&](double start) { return static_cast<std::size_t>((start - earliest) / step_seconds + 1); };
    std::vector<int> votes(place_of(moments.back() - stretches.front().first) + 1);
    const std::size_t stride = 1 + moments.size() / std::max<std::size_t>(most_votes / stretches.size(), 1);
    for (std::size_t i = 0; i < moments.size(); i += stride) {
        for (const auto& [from, to] : stretches) {
            ++votes[place_of(moments[i] - to)];
            --votes[place_of(moments[i] - from)];
        }
    }
    std::partial_sum(votes.begin(), votes.end(), votes.begin());

    const int most = std::ranges::max(votes);
    const double paired = moments.front() - onsets.front();
    std::optional<double> best;
    for (std::size_t place = 0; place < votes.size(); ++place) {
        const double start = earliest + static_cast<double>(place) * step_seconds;
        if (votes[place] == most && (!best || std::abs(start - paired) < std::abs(*best - paired))) best = start;
    }
    // Stray hits fall on notes by luck, so the true start may have a few votes less.
    constexpr double nearly_as_many = 0.95;
    Vote vote{best.value_or(paired)};
    for (std::size_t place = 0; place < votes.size(); ++place) {
        const double start = earliest + static_cast<double>(place) * step_seconds;
        if (votes[place] >= nearly_as_many * most && std::abs(start - vote.start_seconds) > 2 * window_seconds)
            vote.close = true;
    }
    return vote;
}

}  // namespace

Alignment try_alignment(std::span<const double> moments, std::span<const double> onsets, double start_seconds,
                        double window_seconds) {
    if (moments.empty() || onsets.empty()) return {start_seconds, window_seconds, static_cast<int>(moments.size())};
    return judged(moments, onsets, start_seconds, window_seconds, tries_without_search);
}

Alignment paired_alignment(std::span<const double> moments, std::span<const double> onsets, double first_moment,
                           double window_seconds) {
    if (moments.empty() || onsets.empty()) return {0, window_seconds};
    const double rough_seconds = centred(moments, onsets, first_moment - onsets.front(), 1.5 * window_seconds);
    // The pair itself is no evidence.
    const double tries = tries_without_search / share_by_luck(moments, onsets, rough_seconds, window_seconds);
    return judged(moments, onsets, centred(moments, onsets, rough_seconds, window_seconds), window_seconds, tries);
}

Alignment best_alignment(std::span<const double> moments, std::span<const double> onsets, double window_seconds) {
    // It bounds the memory of the vote.
    constexpr double longest_song_seconds = 12 * 60 * 60;
    if (moments.empty() || onsets.empty()) return {0, window_seconds};
    onsets = {onsets.begin(), std::ranges::upper_bound(onsets, onsets.front() + longest_song_seconds)};
    const Vote vote = most_voted_start(moments, onsets, window_seconds);
    const double tries = 1 + (moments.back() - moments.front() + onsets.back() - onsets.front()) / (2 * window_seconds);
    Alignment best =
        judged(moments, onsets, centred(moments, onsets, vote.start_seconds, window_seconds), window_seconds, tries);
    best.ambiguous = vote.close;
    return best;
}

}  // namespace sledsong::pipeline
