#include "plan/itinerary.hpp"

#include <algorithm>
#include <array>

#include "plan/costs.hpp"
#include "plan/moves/moves.hpp"
#include "plan/tuning.hpp"

namespace sledsong::plan {
namespace {

constexpr int quick_hop_frames = 13;
constexpr int longest_runway_frames = 72;
constexpr int hill_frames = 84;
constexpr double hill_roll = 1.15;

constexpr std::array hop_moves{Move{moves::tap, 1}, Move{moves::drop, 1}, Move{moves::kicker, 4}, Move{moves::dive, 2},
                               Move{moves::climb, 1.5}};
constexpr std::array quick_hop_moves{Move{moves::tap, 2}, Move{moves::drop, 2}, Move{moves::kicker, 1}};
constexpr std::array hill_moves{Move{moves::hill}};

/// The pace with which to leave a landing. It takes several hops to change, so it looks to those to come.
double pace_ahead(const Aims& aims, int landing) {
    double sum = 0;
    double weights = 0;
    double weight = 1;
    for (int i = 1; i <= 4; ++i, weight *= tuning::pace_foresight) {
        sum += weight * aims[std::min(landing + i, static_cast<int>(aims.size()) - 1)].pace;
        weights += weight;
    }
    return sum / weights;
}

}  // namespace

Leg continued(Leg leg, const Repertoire& repertoire) {
    leg.repertoire = repertoire;
    leg.landing.reset();
    leg.landing_index = -1;
    return leg;
}

Leg Itinerary::hop(int from, int to) const {
    const int count = static_cast<int>(aims.size());
    const auto aim_at = [&](int index) {
        return index >= 0 && index < count ? std::optional(aims[index]) : std::nullopt;
    };
    const Aim& start = aims[std::max(from, 0)];
    const Aim& end = aims[std::min(to, count - 1)];
    const int start_frame = from < 0 ? 0 : start.frame;
    const bool quick = end.frame - start_frame <= quick_hop_frames;
    double lift_px = 0;
    for (int i = from + 1; i <= to && i < count; ++i) lift_px += aims[i].lift_px;
    const double octave_px = 12 * tuning::lift_factor * settings.pitch_height_px;
    return {.repertoire = {quick ? std::span<const Move>(quick_hop_moves) : hop_moves, costs::of_hop},
            .landing = aim_at(from),
            .next = aim_at(to),
            .after_next = aim_at(to + 1),
            .landing_index = from,
            .start_frame = start_frame,
            .end_frame = end.frame - 1,
            .pace = from < 0 ? end.pace * 0.6 : end.pace,
            .end_pace = end.speed_on_pad.value_or(pace_ahead(aims, to)),
            .drop_px = end.drop_px + end.lift_px - std::clamp(lift_px, -octave_px, octave_px),
            .air_share = from < 0 ? 0.25 : start.air_share,
            .jump_px = from < 0 ? 4 : start.jump_px,
            .detail_px = start.detail_px};
}

Legs Itinerary::after_hills(Leg leg) const {
    const int frames = leg.end_frame + 1 - leg.start_frame;
    const int leaving_frame = leg.takeoff_frame.value_or(leg.end_frame + 1 - std::min(frames / 4, 40));
    if (leaving_frame - leg.start_frame <= longest_runway_frames) return {leg};

    const int rolling_frames = leaving_frame - 26 - leg.start_frame;
    const int hill_count = std::max(1, (rolling_frames + hill_frames / 2) / hill_frames);
    Legs legs;
    Leg hill = leg;
    hill.repertoire = {hill_moves, costs::of_passing};
    hill.takeoff_frame.reset();
    hill.roll = settings.set_pieces.has(CueKind::hills) ? hill_roll : 0;
    for (int i = 1; i <= hill_count; ++i) {
        hill.end_frame = leg.start_frame + static_cast<int>(std::int64_t{rolling_frames} * i / hill_count);
        hill.end_pace = i == hill_count ? leg.pace : slowest_pace(settings) + (i % 3 == 1 ? 1.6 : 0.4);
        legs.push_back(hill);
        hill = continued(hill, hill.repertoire);
    }
    leg.air_share = 0.6;
    legs.push_back(continued(leg, leg.repertoire));
    return legs;
}

}  // namespace sledsong::plan
