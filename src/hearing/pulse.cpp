#include "hearing/pulse.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace sledsong::hearing {
namespace {

/// The rise, with a mean of 0 and a deviation of 1.
std::vector<double> standardised(const std::vector<float>& rise) {
    const auto count = static_cast<double>(rise.size());
    const double mean = std::accumulate(rise.begin(), rise.end(), 0.0) / count;
    std::vector<double> curve(rise.begin(), rise.end());
    for (double& value : curve) value -= mean;
    const double deviation = std::sqrt(std::inner_product(curve.begin(), curve.end(), curve.begin(), 0.0) / count);
    for (double& value : curve) value /= deviation;
    return curve;
}

/// The lag at which the curve is most like itself, leaning to the tempo at which people tap. 0 if it never is.
int beat_hops_of(const std::vector<double>& curve) {
    constexpr double usual_hops = 0.52 * hops_per_second;
    const auto likeness = [&](int lag) {
        if (lag >= std::ssize(curve)) return 0.0;
        return std::inner_product(curve.begin() + lag, curve.end(), curve.begin(), 0.0) /
               static_cast<double>(curve.size());
    };
    int best_lag = 0;
    double best = 0.03;
    for (int lag = hops_per_second * 3 / 10; lag <= hops_per_second; ++lag) {
        const double unusual = lag / usual_hops - usual_hops / lag;
        const double score = (likeness(lag) + 0.5 * likeness(2 * lag)) / (1 + 0.35 * unusual * unusual);
        if (score > best) std::tie(best, best_lag) = std::pair(score, lag);
    }
    return best_lag;
}

/// The chain of hops that gathers the most rise while keeping near the tempo, by dynamic programming.
std::vector<int> best_chain(const std::vector<double>& curve, int beat_hops) {
    constexpr double strictness = 25;
    std::vector<double> value = curve;
    std::vector<int> previous(curve.size(), -1);
    for (int to = 0; to < std::ssize(curve); ++to) {
        double best = 0;
        for (int gap = beat_hops / 2; gap <= std::min(2 * beat_hops, to); ++gap) {
            const double off = static_cast<double>(gap) / beat_hops - static_cast<double>(beat_hops) / gap;
            const double through = value[to - gap] - strictness * off * off;
            if (through > best) std::tie(best, previous[to]) = std::pair(through, to - gap);
        }
        value[to] += best;
    }
    std::vector<int> chain;
    for (auto hop = static_cast<int>(std::ranges::max_element(value) - value.begin()); hop >= 0; hop = previous[hop]) {
        chain.push_back(hop);
    }
    std::ranges::reverse(chain);
    return chain;
}

/// Bars start where the beats' weights are greatest.
void mark_bars(std::vector<Beat>& beats, const std::vector<double>& weights) {
    std::size_t best_length = 4;
    std::size_t best_start = 0;
    double best = 0;
    for (const std::size_t length : {4, 3}) {
        for (std::size_t start = 0; start < std::min(length, beats.size()); ++start) {
            double sum = 0;
            double count = 0;
            for (std::size_t i = start; i < beats.size(); i += length, ++count) sum += weights[i];
            if (sum / count > best) std::tie(best, best_length, best_start) = std::tuple(sum / count, length, start);
        }
    }
    for (std::size_t i = best_start; i < beats.size(); i += best_length) beats[i].starts_bar = true;
}

}  // namespace

std::vector<Beat> find_beats(const Novelty& novelty, const std::vector<Note>& notes) {
    constexpr double snap_seconds = 0.025;
    constexpr int middle_c = 60;
    const std::vector<double> curve = standardised(novelty.rise);
    const int beat_hops = beat_hops_of(curve);
    if (beat_hops == 0) return {};

    std::vector<Beat> beats;
    std::vector<double> weights;
    for (const int hop : best_chain(curve, beat_hops)) {
        const double seconds = static_cast<double>(hop) / hops_per_second;
        beats.push_back({seconds});
        weights.push_back(0);
        auto note = std::ranges::lower_bound(notes, seconds - snap_seconds, {}, &Note::onset_seconds);
        for (; note != notes.end() && note->onset_seconds < seconds + snap_seconds; ++note) {
            beats.back().seconds = note->onset_seconds;
            if (!note->drum) weights.back() += note->velocity * (note->pitch < middle_c ? 2 : 1);
        }
    }
    mark_bars(beats, weights);
    return beats;
}

}  // namespace sledsong::hearing
