#include "hearing/pulse.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace sledsong::hearing {
namespace {

/// With a mean of 0 and a deviation of 1.
std::vector<double> standardised(const std::vector<float>& beliefs) {
    const auto count = static_cast<double>(beliefs.size());
    const double mean = std::accumulate(beliefs.begin(), beliefs.end(), 0.0) / count;
    std::vector<double> curve(beliefs.begin(), beliefs.end());
    for (double& value : curve) value -= mean;
    const double deviation = std::sqrt(std::inner_product(curve.begin(), curve.end(), curve.begin(), 0.0) / count);
    for (double& value : curve) value /= deviation + 1e-9;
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

/// The chain of hops that gathers the most belief while keeping near the tempo, by dynamic programming.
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

/// The bars that gather the most belief, of one length but for a few that are cut short.
std::vector<int> best_bars(const std::vector<double>& beliefs) {
    constexpr double short_bar_cost = 1.5;
    std::vector<int> best;
    double best_value = -1e9;
    const double mean = std::accumulate(beliefs.begin(), beliefs.end(), 0.0) / static_cast<double>(beliefs.size());
    for (const int length : {4, 3}) {
        std::vector<double> values;
        std::vector<int> previous(beliefs.size(), -1);
        for (int to = 0; to < std::ssize(beliefs); ++to) {
            double most = to < length ? 0 : -1e9;
            for (int from = std::max(to - length, 0); from < to; ++from) {
                const double through = values[from] - (to - from == length ? 0 : short_bar_cost);
                if (through > most) std::tie(most, previous[to]) = std::pair(through, from);
            }
            values.push_back(most + beliefs[to] - mean);
        }
        const auto last =
            std::max_element(values.end() - std::min<std::ptrdiff_t>(length, std::ssize(values)), values.end());
        if (*last <= best_value) continue;
        best_value = *last;
        best.clear();
        for (auto beat = static_cast<int>(last - values.begin()); beat >= 0; beat = previous[beat])
            best.push_back(beat);
    }
    return best;
}

}  // namespace

void add_pulse(const Attention& attention, Pulse& pulse) {
    const bool sounds = attention.sound().level_of(attention.first_frame(), attention.end_frame()) > 0;
    for (int frame = attention.first_frame(); frame < attention.end_frame(); ++frame) {
        pulse.beats.push_back(sounds ? belief_of(attention.odds(event::beat, frame)) : 0);
        pulse.bars.push_back(sounds ? belief_of(attention.odds(event::bar, frame)) : 0);
    }
}

std::vector<Beat> find_beats(const Pulse& pulse, const std::vector<Note>& notes) {
    constexpr double snap_seconds = 0.025;
    if (notes.empty()) return {};
    const std::vector<double> curve = standardised(pulse.beats);
    const int beat_hops = beat_hops_of(curve);
    if (beat_hops == 0) return {};

    std::vector<Beat> beats;
    std::vector<double> bar_beliefs;
    for (const int hop : best_chain(curve, beat_hops)) {
        const double seconds = static_cast<double>(hop) / hops_per_second;
        const auto note = std::ranges::lower_bound(notes, seconds - snap_seconds, {}, &Note::onset_seconds);
        beats.push_back(
            {note != notes.end() && note->onset_seconds < seconds + snap_seconds ? note->onset_seconds : seconds});
        bar_beliefs.push_back(pulse.bars[hop]);
    }
    for (const int beat : best_bars(bar_beliefs)) beats[beat].starts_bar = true;
    return beats;
}

}  // namespace sledsong::hearing
