#include "plan/resume.hpp"

#include <algorithm>

namespace sledsong::plan {
namespace {

std::vector<Cue> cues_of(int rider, const std::vector<Cue>& all) {
    std::vector<Cue> own;
    std::ranges::copy_if(all, std::back_inserter(own), [&](const Cue& cue) { return cue.rider == rider; });
    std::ranges::stable_sort(own, {}, &Cue::frame);
    return own;
}

struct Cut {
    int frame = 0;
    int landing = 0;  ///< In the sheet.
};

std::optional<Cut> find_cut(const std::vector<Cue>& cues, int kept_frame, const cues::CueSheet& sheet) {
    std::optional<Cut> cut;
    std::pair<int, int> piece{0, 0};
    for (const Cue& cue : cues) {
        if (is_set_piece(cue.kind)) piece = {cue.frame, cue.end_frame};
        if (cue.kind != CueKind::landing || (cue.frame > piece.first && cue.frame < piece.second)) continue;
        const auto landing = std::ranges::lower_bound(sheet.landings, cue.frame, {}, &cues::Landing::frame);
        if (landing == sheet.landings.end() || landing->frame != cue.frame) continue;
        cut = Cut{cue.frame, static_cast<int>(landing - sheet.landings.begin())};
        if (cue.frame > kept_frame) break;
    }
    return cut;
}

/// Rides the lines up to `frame`, as the leg that they once were.
std::shared_ptr<Run> ridden_on(std::shared_ptr<Run> before, std::span<const Line> lines, int frame,
                               physics::WideRide& ride) {
    auto run = std::make_shared<Run>();
    run->lines.assign(lines.begin(), lines.end());
    for (Line& line : run->lines) line.layer = 0;
    ride.start(0, before->footing.rider, run->lines);
    for (int now = before->footing.frame; now < frame; ++now) {
        ride.advance();
        run->wake.add_frame(ride, 0);
    }
    const physics::Rider rider = ride.rider(0);
    const Body body = body_of(rider);
    run->footing = {.rider = rider,
                    .body = body,
                    .frame = frame,
                    .hand = dot(physics::sled_axis_of(rider), body.velocity) < 0 ? -1.0 : 1.0};
    run->before = std::move(before);
    measure_bounds(*run);
    return run;
}

}  // namespace

std::optional<Resumption> resume(const Retake& retake, int rider, Vec2 start, const cues::CueSheet& sheet) {
    const std::optional<Choreography>& earlier = retake.earlier.choreography;
    if (!earlier || earlier->music_start_seconds != sheet.music_start_seconds) return std::nullopt;
    const std::vector<Cue> cues = cues_of(rider, earlier->cues);
    const std::optional<Cut> cut = find_cut(cues, retake.kept_frame, sheet);

    // The opening ledge is among the kept lines, so the first run is only a footing.
    std::shared_ptr<Run> run = starting_run(start);
    const std::vector<Line>& lines = retake.earlier.lines;
    const auto ledge = std::ranges::find(lines, run->lines.front().from, &Line::from);
    if (!cut || ledge == lines.end()) return std::nullopt;
    run->lines.clear();

    physics::WideRide ride(physics::best_simd());
    ride.keep_sweeps(true);
    Resumption kept;
    auto first = ledge;
    for (Cue cue : cues) {
        if (cue.frame > cut->frame) break;
        if (cue.kind == CueKind::landing) {
            const auto pad = std::ranges::find(first, lines.end(), cue.line, &Line::id);
            if (pad == lines.end() || cue.frame - 1 <= run->footing.frame) return std::nullopt;
            run = ridden_on(std::move(run), {first, pad}, cue.frame - 1, ride);
            first = pad;
            cue.line = static_cast<std::int32_t>(pad - ledge);
        }
        if (cue.frame < cut->frame) kept.cues.push_back(cue);
    }
    for (const Cue& cue : cues_of(rider, earlier->missed)) {
        if (cue.frame < cut->frame) kept.missed.push_back(cue);
    }
    kept.outset = {std::move(run), cut->landing};
    return kept;
}

}  // namespace sledsong::plan
