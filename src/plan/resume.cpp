#include "plan/resume.hpp"

#include <algorithm>

#include "stage/figures/figure.hpp"

namespace sledsong::plan {
namespace {

std::vector<Cue> cues_of(int rider, const std::vector<Cue>& all) {
    std::vector<Cue> own;
    std::ranges::copy_if(all, std::back_inserter(own), [&](const Cue& cue) { return cue.rider == rider; });
    std::ranges::stable_sort(own, {}, &Cue::frame);
    return own;
}

/// Whether the cue is for a shape that he cannot be taken up in, and the frame is within it or just after.
bool binds(const Cue& cue, int frame) {
    if (!is_set_piece(cue.kind)) return false;
    const stage::Figure& figure = stage::figure_for(cue.kind);
    const bool doubles_back = figure.loops || figure.turns_back;
    return (doubles_back || !figure.fills_passage) && cue.frame < frame &&
           frame < cue.end_frame + (doubles_back ? 25 : 0);
}

std::optional<int> find_cut(const std::vector<Cue>& cues, int kept_frame, const stage::Hits& hits) {
    std::optional<int> cut;
    for (const Cue& cue : cues) {
        const int hit = stage::first_hit_from(hits, cue.frame);
        if (cue.kind != CueKind::landing || hit == stage::count_of(hits) || hits[hit].frame != cue.frame ||
            std::ranges::any_of(cues, [&](const Cue& other) { return binds(other, cue.frame); }))
            continue;
        cut = cue.frame;
        if (cue.frame > kept_frame) break;
    }
    return cut;
}

/// Rides the lines up to `frame`, as the steps that they once were.
std::shared_ptr<Run> ridden_on(std::shared_ptr<Run> before, std::span<const Line> lines, int frame,
                               physics::WideRide& ride, std::vector<Vec2>& path) {
    auto run = std::make_shared<Run>();
    for (const Line& line : lines) run->lines.push_back({line.from, line.to, line.flipped});
    ride.start(0, *before->state.rider, lines);
    int air_frames = 0;
    for (int now = before->state.frame; now < frame; ++now) {
        ride.advance();
        run->footprint.add_frame(ride, 0);
        path.push_back(ride.glimpse(0).centre);
        air_frames = ride.glimpse(0).touching ? 0 : air_frames + 1;
    }
    const physics::Rider rider = ride.rider(0);
    run->state = {.rider = std::make_shared<physics::Rider>(rider),
                  .body = body_of(rider),
                  .frame = frame,
                  .air_frames = air_frames};
    run->depth = before->depth + 1;
    run->before = std::move(before);
    run->measure_bounds();
    return run;
}

/// Takes out what began before the cut, ground aside, and as many turns as leave him going rightwards in the end.
void fit_to_cut(stage::Staging& staging, int cut, double hand) {
    std::erase_if(staging.placements, [&](const stage::Placement& placement) {
        if (placement.marks.front() >= cut)
            return placement.partner_frame >= 0 && placement.partner_frame < cut && hand > 0;
        return !stage::figure_for(placement.kind).is_ground;
    });
    const auto next_turn =
        std::ranges::find_if(staging.placements, [](const auto& each) { return each.partner_frame >= 0; });
    if (hand < 0 && next_turn != staging.placements.end() && next_turn->partner_frame >= cut)
        staging.placements.erase(next_turn);
}

}  // namespace

Kept Kept::nothing(Vec2 start) {
    Kept kept{.start = start, .run = starting_run(start)};
    kept.outset.path = {kept.run->state.body.centre};
    return kept;
}

std::optional<Kept> resume(const Retake& retake, int rider, stage::Staging& staging) {
    const std::optional<Choreography>& earlier = retake.earlier.choreography;
    if (!earlier || earlier->music_start_seconds != staging.music_start_seconds ||
        rider >= stage::count_of(retake.earlier.riders))
        return std::nullopt;
    const std::vector<Cue> cues = cues_of(rider, earlier->cues);
    const std::optional<int> cut = find_cut(cues, retake.kept_frame, staging.hits);

    // The opening ledge is among the kept lines, so the first run is only a state.
    Kept kept = Kept::nothing(retake.earlier.riders[rider].position);
    const std::vector<Line>& lines = retake.earlier.lines;
    const auto ledge = std::ranges::find(lines, kept.run->lines.front().from, &Line::from);
    if (!cut || ledge == lines.end()) return std::nullopt;
    kept.run->lines.clear();

    physics::WideRide ride(physics::best_simd());
    ride.keep_sweeps(true);
    auto first = ledge;
    for (Cue cue : cues) {
        if (cue.frame > *cut) break;
        if (is_hit(cue.kind)) {
            const auto pad = std::ranges::find(first, lines.end(), cue.line, &Line::id);
            if (pad == lines.end() || cue.frame - 1 <= kept.run->state.frame) return std::nullopt;
            kept.run = ridden_on(std::move(kept.run), {first, pad}, cue.frame - 1, ride, kept.outset.path);
            first = pad;
            cue.line = static_cast<std::int32_t>(pad - ledge);
        }
        if (cue.frame < *cut && cue.end_frame <= *cut) kept.cues.made.push_back(cue);
    }
    for (const Cue& cue : cues_of(rider, earlier->missed)) {
        if (cue.frame < *cut) kept.cues.missed.push_back(cue);
    }
    kept.lines.assign(ledge, first);
    const State& state = kept.run->state;
    kept.outset.velocity = state.body.velocity;
    kept.outset.hand = first->flipped ? -1 : 1;
    staging.erase_passed_hits({0, *cut - 1});
    fit_to_cut(staging, *cut, kept.outset.hand);
    return kept;
}

}  // namespace sledsong::plan
