#include "plan/search/setbacks.hpp"

#include <algorithm>
#include <ranges>

namespace sledsong::plan {
namespace {

using stage::Cause;

/// Where a long line will not carry him, he may hop over the place. Returns whether there was room for that.
bool break_the_line(stage::Staging& staging, const stage::Step& step) {
    constexpr int room_frames = 12;
    const int frame = step.frame + step.frames;
    const auto next = staging.hits.begin() + stage::first_hit_from(staging.hits, frame - room_frames);
    if (step.hit >= 0 || next == staging.hits.end() || next->frame < frame + room_frames) return false;
    if (next != staging.hits.begin()) std::prev(next)->takeoff.reset();
    staging.hits.insert(next, stage::soft_landing(frame, *next));
    return true;
}

void leave_out_a_hit(Ride& ride, const DeadEnd& dead_end) {
    stage::Staging& staging = ride.staging;
    // The hit that ends a step may be as much to blame as the one that begins it.
    const int frame = dead_end.step.frame + (dead_end.setbacks % 2 == 0 || dead_end.step.hit < 0 ? 1 : 0);
    const int place = std::min(stage::first_hit_from(staging.hits, frame), stage::count_of(staging.hits) - 1);
    const stage::Hit hit = staging.hits[place];
    const auto holds_it = [&](const stage::Placement& placement) { return placement.span().holds(hit.frame); };
    const auto is_ahead = [&](const stage::Hit& each) {
        return each.frame > stage::count_of(ride.outset.path) && !each.carries_on;
    };
    // A guide needs one to lead to.
    if (!is_ahead(hit) || std::ranges::count_if(staging.hits, is_ahead) == 1 ||
        std::ranges::any_of(staging.placements, holds_it))
        return;
    if (place > 0) staging.hits[place - 1].takeoff.reset();
    staging.erase_hits([&](const stage::Hit& other) { return other.frame == hit.frame; });
    if (!hit.on_note) return;
    ride.setbacks.push_back({hit.frame, dead_end.cause});
    staging.refused.push_back({{.frame = hit.frame, .pitch = hit.pitch}, Cause::no_way});
}

}  // namespace

void make_easier(Ride& ride, const DeadEnd& dead_end) {
    constexpr int reach_frames = 25;
    constexpr int approach_frames = 60;
    stage::Staging& staging = ride.staging;
    const stage::Step& step = dead_end.step;
    const int last_hit = staging.hits.back().frame;
    // Trouble in the run-out comes of how he left the last set piece.
    const int from = step.frame > last_hit ? last_hit - 50 * dead_end.setbacks : step.frame - 10 * dead_end.setbacks;
    const stage::Span near{from - reach_frames, step.frame + step.frames + reach_frames};
    const auto last_within = [&](stage::Span span) {
        return std::ranges::find_if(staging.placements | std::views::reverse,
                                    [&](const stage::Placement& placement) { return placement.span().overlaps(span); });
    };
    // The next figure can be changed for ever, though the fault lies with the one that he is leaving.
    const bool looks_back = dead_end.setbacks % 4 == 0;
    const auto culprit = last_within(step.somersault != 0 ? stage::Span{step.frame, step.frame + step.frames}
                                     : looks_back         ? stage::Span{near.first, step.frame - 1}
                                                          : near);
    const bool has_culprit = culprit != staging.placements.rend();
    ride.go_back_before(std::min(has_culprit ? culprit->marks.front() : near.first, near.first) - approach_frames);
    if (!staging.plain_ending && step.frame + (dead_end.setbacks > 2 ? approach_frames : 0) >= last_hit) {
        staging.plain_ending = true;
        return;
    }
    // A fresh guide from further back may be all that it takes.
    if (!has_culprit && dead_end.setbacks > 1 && !break_the_line(staging, step)) leave_out_a_hit(ride, dead_end);
    if (!has_culprit) return;
    ride.setbacks.push_back({step.frame, dead_end.cause, culprit->kind});
    for (const stage::Placement& gone : staging.ease({static_cast<int>(staging.placements.rend() - culprit) - 1}, 2)) {
        if (!gone.optional) staging.refused.push_back({gone.cue(), Cause::no_way, gone.direction});
    }
}

}  // namespace sledsong::plan
