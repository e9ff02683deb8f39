#include "plan/assembly.hpp"

#include <algorithm>

#include "plan/tunnels.hpp"

namespace sledsong::plan {
namespace {

/// Lays the new steps' lines in the order ridden, and returns each hit's pad by its frame.
std::map<int, std::int32_t> lay_lines(const Ride& ride, const Run& last, int first_depth, const Tuning& tuning,
                                      std::vector<Line>& lines) {
    const std::vector<const Run*> runs = runs_up_to(last);
    const std::vector<Vec2> path = ride.guide.roofs.empty() ? std::vector<Vec2>() : path_of(last);
    if (first_depth > last.depth) return {};
    std::map<int, std::int32_t> pads;
    auto roof = std::ranges::lower_bound(ride.guide.roofs, runs[first_depth]->first_frame(), {}, &stage::Span::first);
    for (const Run* run : std::span(runs).subspan(first_depth)) {
        // A tunnel comes among the lines of its time, so that a retake keeps it.
        for (; roof != ride.guide.roofs.end() && roof->last <= run->first_frame(); ++roof) {
            for (const physics::BoostedLine& line :
                 tunnel_round(std::span(path).subspan(roof->first, roof->frames()), *ride.run, ride.past, tuning))
                append_lines(line, lines);
        }
        if (run->begins_on_hit) pads[run->first_frame()] = static_cast<std::int32_t>(lines.size() + 1);
        for (const physics::BoostedLine& line : run->lines) append_lines(line, lines);
    }
    return pads;
}

Account account_of(const Ride& ride, const Tally& tally) {
    Account account{ride.meant, tally, {}, {}, ride.dead_ends, ride.setbacks};
    // He may have stopped before the guide does.
    account.guide.resize(ride.run->first_frame());
    for (const Run* run : runs_up_to(*ride.run)) {
        if (run->move) ++account.kept[*run->move];
        for (std::size_t i = 0; i < cost_count; ++i) account.bill[i] += run->bill[i];
    }
    return account;
}

void add_cues(const CueList& list, int rider, std::int32_t id_shift, Plan& plan) {
    for (Cue cue : list.made) {
        cue.rider = rider;
        cue.line += is_hit(cue.kind) ? id_shift : 0;
        plan.cues.push_back(cue);
    }
    for (const Cue& cue : list.extras) plan.extras.emplace_back(cue).rider = rider;
    for (const Cue& cue : list.missed) plan.missed.emplace_back(cue).rider = rider;
}

/// His lines and cues up to the end of `last`, which is his run or one before it.
void add_rider(const Team& team, int rider, const Run& last, const Kept& kept, const Tuning& tuning, Plan& plan) {
    const Ride& ride = team.rides()[rider];
    const std::size_t first_line = plan.first_lines.emplace_back(plan.lines.size());
    add_cues(kept.cues, rider, static_cast<std::int32_t>(first_line + 1), plan);
    plan.lines.insert(plan.lines.end(), kept.lines.begin(), kept.lines.end());
    const auto pads = lay_lines(ride, last, kept.lines.empty() ? 0 : kept.run->depth + 1, tuning, plan.lines);
    for (std::size_t i = first_line; i < plan.lines.size(); ++i) plan.lines[i].id = static_cast<std::int32_t>(i + 1);
    const stage::Span span{kept.run->state.frame + 1, last.at_end ? stage::all_time.last : last.state.frame};
    add_cues(list_cues(ride, pads, span), rider, 0, plan);
    if (rider == 0 && team.conductor()) add_cues(list_figures(*team.conductor(), span), rider, 0, plan);
    if (rider == 0) plan.climax_frame = ride.staging.climax_frame;
    // The programs would each put him back on his sled in their own way.
    plan.riders.push_back(
        {.position = kept.start, .remount = ride.guide.ending == Ending::crash ? Remount::never : Remount::version_2});
}

/// Growing by doubling would take three times the memory.
std::size_t likely_line_count(const Team& team, std::span<const Kept> starts) {
    std::size_t count = 0;
    for (const Kept& kept : starts) count += kept.lines.size();
    for (const Ride& ride : team.rides()) {
        for (const Run* run = ride.run.get(); run != nullptr; run = run->before.get()) {
            for (const physics::BoostedLine& line : run->lines) count += 1 + std::abs(line.boost);
        }
        for (const stage::Span roof : ride.guide.roofs) count += 4 * static_cast<std::size_t>(roof.frames());
    }
    return count;
}

}  // namespace

Plan assemble(const Team& team, std::span<const Kept> starts, const Tuning& tuning) {
    Plan plan;
    plan.lines.reserve(likely_line_count(team, starts));
    for (int rider = 0; rider < stage::count_of(starts); ++rider) {
        const Ride& ride = team.rides()[rider];
        add_rider(team, rider, *ride.run, starts[rider], tuning, plan);
        plan.duration_frames =
            std::max({plan.duration_frames, ride.run->state.frame, ride.staging.last_note_frame + frames_per_second});
        plan.accounts.push_back(account_of(ride, team.tally_of(rider)));
        plan.stagings.push_back(ride.staging);
    }
    if (team.conductor()) plan.stagings.push_back(*team.conductor());
    return plan;
}

Plan assemble_beginning(const Team& team, std::span<const Kept> starts, const Tuning& tuning) {
    Plan plan{.duration_frames = stage::all_time.last};
    for (int rider = 0; rider < stage::count_of(starts); ++rider) {
        const Ride& ride = team.rides()[rider];
        const Run* last = ride.run.get();
        while (last->depth > ride.fixed_depth) last = last->before.get();
        plan.duration_frames = std::min(plan.duration_frames, ride.fixed_frame);
        add_rider(team, rider, *last, starts[rider], tuning, plan);
    }
    return plan;
}

}  // namespace sledsong::plan
