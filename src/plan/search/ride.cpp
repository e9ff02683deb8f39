#include "plan/search/ride.hpp"

#include <algorithm>

namespace sledsong::plan {
namespace {

/// Where an earlier guide took him up he has no line to be on any more.
void forget_outsets_from(int frame, stage::Staging& staging) {
    stage::Hits& hits = staging.hits;
    for (int i = stage::count_of(hits) - 1; i > 0 && hits[i].frame >= frame; --i) {
        if (hits[i].carries_on) hits[i - 1].takeoff = hits[i].takeoff;
    }
    staging.erase_hits([&](const stage::Hit& hit) { return hit.carries_on && hit.frame >= frame; });
}

/// A new guide takes him up just before the step.
void set_out_before(const Run& step, Ride& ride) {
    const int frame = step.first_frame();
    const bool carries_on = !step.begins_on_hit && frame > 1;
    const double hand = step.state.lip.heading.hand;
    const std::shared_ptr<Run> run = step.before;
    ride.past.settle(*run, run->depth);
    ride.run = run;
    ride.outset_depth = run->depth;
    ride.outset = {.path = path_of(*run), .velocity = run->state.body.velocity, .hand = hand};
    ride.outset.path.back() = run->state.body.centre;

    stage::Hits& hits = ride.staging.hits;
    forget_outsets_from(frame, ride.staging);
    ride.staging.fix_up_to(frame - 1);
    const auto next = hits.begin() + stage::first_hit_from(hits, frame);
    if (!carries_on || next == hits.end()) return;
    // A hit that a set piece has passed over may lie too near to be made from here.
    stage::Hit mark = stage::soft_landing(frame, *next);
    mark.carries_on = true;
    if (next != hits.begin()) mark.takeoff = std::exchange(std::prev(next)->takeoff, std::nullopt);
    hits.insert(next, mark);
    ride.staging.erase_hits(
        [&](const stage::Hit& hit) { return hit.frame >= frame && hit.frame < frame + 4 && !hit.carries_on; });
    hits.erase(std::ranges::unique(hits, {}, &stage::Hit::frame).begin(), hits.end());
}

bool can_set_out_before(const Run& step, const Ride& ride) {
    return !step.in_shape && step.first_frame() <= ride.staging.hits.back().frame;
}

}  // namespace

void Ride::fix_up_to(int frame) {
    const Run* step = run.get();
    while (step->depth > fixed_depth && (step->state.frame > frame || step->depth > run->depth - 2 * steps_in_doubt))
        step = step->before.get();
    fixed_depth = step->depth;
    fixed_frame = step->state.frame;
}

void Ride::forget_detail() {
    // A direction, or another rider, may ask from a little before what is fixed.
    constexpr int spare_frames = 2 * 60 * frames_per_second;
    const int frame = fixed_frame - Past::recent_frames - spare_frames;
    if (frame < forgotten_frame + spare_frames) return;
    for (Run* step = run.get(); step != nullptr && step->state.frame > forgotten_frame; step = step->before.get()) {
        if (step->state.frame > frame) continue;
        step->footprint.forget_points();
        step->state.rider.reset();
        step->state.under = Lines();
    }
    forgotten_frame = frame;
}

void Ride::go_back_before(int frame) {
    const Run* chosen = nullptr;
    for (const Run* step = run.get(); step->depth > fixed_depth; step = step->before.get()) {
        if (!can_set_out_before(*step, *this)) continue;
        chosen = step;
        if (step->first_frame() <= frame && (step->begins_on_hit || step->first_frame() <= frame - frames_per_second))
            break;
    }
    if (chosen != nullptr) set_out_before(*chosen, *this);
}

void Ride::go_back_until(int frame) {
    const Run* chosen = nullptr;
    for (const Run* step = run.get(); step->before && step->before->state.frame >= frame && step->depth > kept_depth;
         step = step->before.get()) {
        if (can_set_out_before(*step, *this)) chosen = step;
    }
    if (chosen != nullptr) set_out_before(*chosen, *this);
    if (run->depth == outset_depth) {
        fixed_depth = kept_depth = run->depth;
        fixed_frame = run->state.frame;
    }
}

void Ride::lay_guide(const Settings& settings, const Tuning& tuning) {
    std::vector<stage::Span> roofs = std::move(guide.roofs);
    std::erase_if(roofs, [&](stage::Span roof) { return roof.last > stage::count_of(outset.path); });
    guide = stage::guide_from(outset);
    guide.roofs = std::move(roofs);
    meant.resize(std::min(meant.size(), outset.path.size()));
    lengthen_guide(run->state.frame, settings, tuning);
}

void Ride::lengthen_guide(int frame, const Settings& settings, const Tuning& tuning) {
    constexpr int ahead_frames = 4 * frames_per_second;
    // He may be about to take one long step, and must know of the one after it.
    const auto is_short = [&] {
        return guide.steps.size() < 3 || guide.steps[guide.steps.size() - 3].frame < frame + ahead_frames;
    };
    while (!guide.reaches_the_end && is_short()) {
        stage::lay_piece(guide, staging, {settings, tuning, &lane, rehearsed_frame});
        rehearsed_frame = std::max(rehearsed_frame, stage::count_of(guide.path));
        meant.insert(meant.end(), guide.path.begin() + std::ssize(meant), guide.path.end());
        guide.steps.erase(guide.steps.begin(), std::ranges::lower_bound(guide.steps, fixed_frame, {}, &Step::frame));
    }
}

}  // namespace sledsong::plan
