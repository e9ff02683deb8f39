#include "stage/lead_hits.hpp"

#include <algorithm>
#include <limits>

#include "stage/selection.hpp"

namespace sledsong::stage {
namespace {

/// A note so near a hit is heard as part of it, like a grace note.
constexpr int ornament_frames = 3;
/// Hits that are closer than this blur into a slide, unless he goes very fast.
constexpr int clear_gap_frames = 6;

double cost_of_passing(const Hit& note, const Hit& before, const Hit& after) {
    constexpr double ornament_share = 0.15;
    const double cost = note.on_tune ? 1 + 0.3 * note.weight : 0.15 + 0.5 * note.weight * note.weight;
    const bool near = std::min(note.frame - before.frame, after.frame - note.frame) <= ornament_frames;
    return near ? ornament_share * cost : cost;
}

double cost_of_haste(const Hit& from, const Hit& to, const Tuning& tuning) {
    const int gap = to.frame - from.frame;
    const double blur = std::max(0, clear_gap_frames - gap);
    return 0.09 * blur * blur + (from.on_tune || to.on_tune ? 0 : 0.25 * std::max(0.0, tuning.fill_gap_frames - gap));
}

/// He starts on the first note, whether it leads or not.
std::vector<int> leading(const Candidates& candidates) {
    std::vector<int> lead;
    for (int i = 0; i < count_of(candidates); ++i) {
        if (candidates[i].leads || i == 0) lead.push_back(i);
    }
    return lead;
}

}  // namespace

std::vector<int> choose_lead(const Candidates& candidates, const Settings& settings, const Tuning& tuning) {
    constexpr int most_ways_back = 6;
    const std::vector<int> lead = leading(candidates);
    const auto note = [&](int i) -> const Hit& { return candidates[lead[i]].hit; };
    const int least_gap = least_gap_frames(settings);

    std::vector<double> cost(lead.size(), std::numeric_limits<double>::infinity());
    std::vector<int> previous(lead.size(), -1);
    cost[0] = 0;
    for (int to = 1; to < count_of(lead); ++to) {
        for (int from = to - 1, ways = 0; from >= 0 && ways < most_ways_back; --from) {
            if (note(to).frame - note(from).frame < least_gap || (from > 0 && previous[from] < 0)) continue;
            ++ways;
            double through = cost[from] + cost_of_haste(note(from), note(to), tuning);
            // Past eight a second for long, he could only skim his lines, so he strikes every other note instead.
            const bool sustained =
                from >= 2 && to + 2 < count_of(lead) && note(to + 2).frame - note(from - 2).frame < 5 * (to - from + 4);
            if (sustained && note(to).frame - note(from).frame < 5) through += 1.2;
            for (int passed = from + 1; passed < to; ++passed)
                through += cost_of_passing(note(passed), note(from), note(to));
            if (through >= cost[to]) continue;
            cost[to] = through;
            previous[to] = from;
        }
    }

    // He ends on the last chord, unless that is too near the first.
    std::vector<int> chosen;
    for (int i = previous.back() < 0 ? 0 : count_of(lead) - 1; i >= 0; i = previous[i]) chosen.push_back(lead[i]);
    std::ranges::reverse(chosen);
    return chosen;
}

}  // namespace sledsong::stage
