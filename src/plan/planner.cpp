#include "plan/planner.hpp"

#include <algorithm>

#include "plan/resume.hpp"
#include "plan/tunnels.hpp"
#include "stage/guide/lanes.hpp"

namespace sledsong::plan {
namespace {

/// Lays the new steps' lines in the order ridden, and returns each hit's pad by its frame.
std::map<int, std::int32_t> lay_lines(const Ride& ride, int first_depth, const Past& past, const Tuning& tuning,
                                      std::vector<Line>& lines) {
    const std::vector<const Run*> runs = runs_up_to(*ride.run);
    const std::vector<Vec2> path = path_of(*ride.run);
    std::map<int, std::int32_t> pads;
    auto roof = std::ranges::lower_bound(ride.guide.roofs, runs[first_depth]->first_frame(), {}, &stage::Span::first);
    for (const Run* run : std::span(runs).subspan(first_depth)) {
        // A tunnel comes among the lines of its time, so that a retake keeps it.
        for (; roof != ride.guide.roofs.end() && roof->last <= run->first_frame(); ++roof) {
            for (const physics::BoostedLine& line :
                 tunnel_round(std::span(path).subspan(roof->first, roof->frames()), *ride.run, past, tuning))
                append_lines(line, lines);
        }
        if (run->begins_on_hit) pads[run->first_frame()] = static_cast<std::int32_t>(lines.size() + 1);
        for (const physics::BoostedLine& line : run->lines) append_lines(line, lines);
    }
    return pads;
}

Account account_of(const Ride& ride) {
    Account account{ride.staging, ride.guide.path, ride.tally, {}, {}, ride.dead_ends, ride.setbacks};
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
    for (const Cue& cue : list.missed) plan.missed.emplace_back(cue).rider = rider;
}

/// The staging once it has been laid out, with what a cue sheet asked for and the layout had no room for.
stage::Staging asked_of(const stage::Staging& staged, stage::Staging laid_out) {
    for (const stage::Placement& placement : staged.placements) {
        const auto is_it = [&](const stage::Placement& other) { return other.asked && other.marks == placement.marks; };
        if (placement.asked && std::ranges::none_of(laid_out.placements, is_it))
            laid_out.refused.push_back(
                {.kind = placement.kind, .frame = placement.marks.front(), .end_frame = placement.marks.back()});
    }
    return laid_out;
}

/// Where he can ride as he would alone, and stay under all the others.
Vec2 start_far_below(stage::Staging staging, const Means& means) {
    constexpr double spare_share = 0.25;
    const stage::Guide alone = stage::guide_for(staging, {.path = {Vec2{}}}, {}, means.settings, means.tuning);
    const std::vector<Vec2>& above = means.above.back().path;
    double below_px = 0;
    for (const Vec2 point : alone.path) {
        const double other_y = stage::y_at(above, point.x);
        below_px = std::max(below_px, other_y - point.y + spare_share * std::abs(point.y));
    }
    return {0, std::floor(below_px + 2 * means.tuning.lane_px)};
}

/// One who finds no way beside the others is given more room, and at last rides by himself.
Result<std::pair<Kept, Ride>> ride_for(const stage::Staging& staged, Vec2 last_start,
                                       const std::optional<Retake>& retake, Past& past, const Means& means) {
    constexpr int most_widenings = 3;
    const int rider = stage::count_of(means.above);
    Tuning tuning = means.tuning;
    for (int widenings = 0;; ++widenings, tuning.lane_px *= 1.6) {
        const bool alone = widenings > most_widenings;
        const Vec2 start =
            alone ? start_far_below(staged, means) : last_start + Vec2{0, rider > 0 ? std::floor(tuning.lane_px) : 0};
        stage::Staging staging = staged;
        const std::optional<Kept> kept = retake ? resume(*retake, rider, staging) : Kept::nothing(start);
        if (!kept)
            return Error{"the earlier ride does not fit this song and these settings, so none of it can be kept"};
        const Means own{means.settings, tuning, means.host, alone ? std::span<const stage::Guide>{} : means.above};
        Ride ride{.staging = staging, .outset = kept->outset, .run = kept->run};
        ride.guide = stage::guide_for(ride.staging, ride.outset, own.above, own.settings, tuning);
        ride.asked = asked_of(staging, ride.staging);
        const std::optional<Error> fault = search(ride, past, own);
        if (!fault) return std::pair(*kept, std::move(ride));
        if (fault->kind == Error::Kind::cancelled || rider == 0 || alone) return *fault;
    }
}

}  // namespace

Result<Plan> plan_ride(std::span<const stage::Staging> stagings, const Settings& settings, const Tuning& tuning,
                       const Host& host, const std::optional<Retake>& retake) {
    Plan plan;
    Past past;
    std::vector<stage::Guide> guides;
    Host for_one = host;
    if (host.progress) {
        for_one.progress = [&](double share) {
            return host.progress((stage::count_of(guides) + share) / static_cast<double>(stagings.size()));
        };
    }
    for (const stage::Staging& staging : stagings) {
        const int rider = stage::count_of(guides);
        auto found = ride_for(staging, rider > 0 ? plan.riders.back().position : Vec2{}, retake, past,
                              {settings, tuning, for_one, guides});
        if (!found) return found.error();
        auto& [kept, ride] = *found;
        past.settle(*ride.run, ride.run->depth);

        add_cues(kept.cues, rider, static_cast<std::int32_t>(plan.lines.size() + 1), plan);
        plan.lines.insert(plan.lines.end(), kept.lines.begin(), kept.lines.end());
        const auto pads = lay_lines(ride, retake ? kept.run->depth + 1 : 0, past, tuning, plan.lines);
        add_cues(list_cues(ride, pads), rider, 0, plan);
        plan.riders.push_back({.position = kept.start});
        plan.duration_frames =
            std::max({plan.duration_frames, ride.run->state.frame, staging.last_note_frame + frames_per_second});
        plan.accounts.push_back(account_of(ride));
        past.finish_rider(ride.run);
        // The next rider must keep clear of where this one really went.
        ride.guide.path = path_of(*ride.run);
        guides.push_back(std::move(ride.guide));
    }
    for (std::size_t i = 0; i < plan.lines.size(); ++i) plan.lines[i].id = static_cast<std::int32_t>(i + 1);
    return plan;
}

}  // namespace sledsong::plan
