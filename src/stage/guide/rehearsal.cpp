#include "stage/guide/rehearsal.hpp"

#include "ride/cue_checks.hpp"
#include "stage/figures/figure.hpp"
#include "stage/guide/excerpt.hpp"

namespace sledsong::stage {
namespace {

/// The ride will stray from the guide a little, so a figure must show even in one that is a little smaller.
ride::Ride likely_ride_for(const Guide& guide) {
    constexpr double scale = 0.85;
    ride::Ride ride;
    ride.frames.reserve(guide.path.size());
    for (std::size_t i = 0; i < guide.path.size(); ++i)
        ride.frames.push_back(
            {.centre = guide.path[i] * scale, .velocity = (guide.path[i] - guide.path[i > 0 ? i - 1 : 0]) * scale});
    return ride;
}

/// Only ground can be judged by his path alone.
bool is_lost_in(const ride::Ride& ride, const Placement& placement) {
    return figure_for(placement.kind).is_ground && !ride::meets(ride, physics::Grid({}), placement.cue());
}

}  // namespace

std::vector<int> figures_lost_in(const Guide& guide, const Staging& staging, Span within) {
    const ride::Ride ride = likely_ride_for(guide);
    std::vector<int> lost;
    for (int i = 0; i < count_of(staging.placements); ++i) {
        const Placement& placement = staging.placements[i];
        const int frame = placement.marks.front();
        if (placement.asked || placement.optional || !within.holds(frame)) continue;
        if (frame >= guide.steps.front().frame && is_lost_in(ride, placement)) lost.push_back(i);
    }
    return lost;
}

std::optional<int> easings_needed_by(const Placement& placement, const Staging& staging, const Settings& settings,
                                     const Tuning& tuning) {
    constexpr int reach_frames = 7 * frames_per_second;
    const Span span{placement.marks.front() - reach_frames, placement.marks.back() + reach_frames};
    auto [excerpt, earlier_frames, places] = excerpt_of(staging, span);
    excerpt.plain_ending = true;
    for (Hit& hit : excerpt.hits) {
        hit.takeoff.reset();
        hit.carries_on = false;
    }
    const Guide guide = guide_for(excerpt, {.path = {Vec2{}}},
                                  {.settings = settings, .tuning = tuning, .rehearsed_frame = all_time.last});
    const int first_frame = placement.marks.front() - earlier_frames;
    const auto left = std::ranges::find_if(excerpt.placements, [&](const Placement& each) {
        return each.kind == placement.kind && each.marks.front() == first_frame;
    });
    if (left == excerpt.placements.end() || is_lost_in(likely_ride_for(guide), *left)) return std::nullopt;
    return left->easings;
}

}  // namespace sledsong::stage
