#include "stage/guide/rehearsal.hpp"

#include "ride/cue_checks.hpp"
#include "stage/figures/figure.hpp"

namespace sledsong::stage {
namespace {

/// The ride will stray from the guide a little, so a figure must show even in one that is a little smaller.
ride::Ride likely_ride_for(const Guide& guide) {
    constexpr double scale = 0.85;
    ride::Ride ride;
    for (std::size_t i = 0; i < guide.path.size(); ++i)
        ride.frames.push_back(
            {.centre = guide.path[i] * scale, .velocity = (guide.path[i] - guide.path[i > 0 ? i - 1 : 0]) * scale});
    return ride;
}

/// Only ground can be judged by his path alone.
bool is_lost_in(const ride::Ride& ride, const Placement& placement) {
    return figure_for(placement.kind).is_ground && !ride::meets(ride, physics::Grid({}), placement.cue());
}

/// The span as a ride of its own, which is quick to lay out however long the song is.
Staging excerpt_of(const Staging& staging, Span span, int earlier_frames) {
    Staging excerpt{.changes = staging.changes, .plain_ending = true};
    for (Change& change : excerpt.changes) change.frame -= earlier_frames;
    for (int i = first_hit_from(staging.hits, span.first); i < first_hit_from(staging.hits, span.last + 1); ++i) {
        Hit& hit = excerpt.hits.emplace_back(staging.hits[i]);
        hit.frame -= earlier_frames;
        hit.takeoff.reset();
        hit.carries_on = false;
    }
    for (Placement placement : staging.placements) {
        if (!span.holds(placement.marks.front()) || !span.holds(placement.marks.back())) continue;
        for (int& mark : placement.marks) mark -= earlier_frames;
        for (Span& rest : placement.rests) rest = {rest.first - earlier_frames, rest.last - earlier_frames};
        placement.partner_frame = -1;
        excerpt.placements.push_back(placement);
    }
    return excerpt;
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
    const int earlier_frames = std::max(0, span.first - 2 * Wishes::run_up_frames);
    Staging excerpt = excerpt_of(staging, span, earlier_frames);
    const Guide guide = guide_for(excerpt, {.path = {Vec2{}}, .unrehearsed = {}}, {}, settings, tuning);
    const auto left = std::ranges::find_if(excerpt.placements, [&](const Placement& each) {
        return each.kind == placement.kind && each.marks.front() + earlier_frames == placement.marks.front();
    });
    if (left == excerpt.placements.end() || is_lost_in(likely_ride_for(guide), *left)) return std::nullopt;
    return left->easings;
}

}  // namespace sledsong::stage
