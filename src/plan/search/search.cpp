#include "plan/search/search.hpp"

#include <algorithm>
#include <array>

#include "plan/crash.hpp"
#include "plan/search/setbacks.hpp"

namespace sledsong::plan {
namespace {

/// How many steps it goes back after each dead end in turn at one place. After the last, the guide is made easier.
constexpr std::array steps_back{1, 2, 4, 7, 12};
constexpr int raised_effort = 3;
/// A step that costs more is tried again with raised effort.
constexpr double doubtful_cost = 23;
/// A step that costs more has all but lost the guide, and is taken only once going back has not helped.
constexpr double ugly_cost = 70;
constexpr int most_setbacks_at_one_place = 16;
constexpr int most_setbacks_in_lane = 6;

const Run* ancestor_of(const Run& run, int depth) {
    const Run* ancestor = &run;
    while (ancestor->depth > std::max(depth, 0)) ancestor = ancestor->before.get();
    return ancestor;
}

}  // namespace

Search::Search(Ride& ride, const Means& means, math::Random random)
    : ride_(&ride), means_(&means), beam_step_(means.host), random_(random) {}

bool Search::go_until(int frame) {
    if (beams_.empty()) beams_.push_back({ride_->run});
    bool found = true;
    while (found && !best().at_end && best().state.frame < frame) found = go_on() || go_back();
    hand_over();
    return found;
}

void Search::hand_over() {
    ride_->past.settle(best(), best().depth - 1 - steps_in_doubt);
    ride_->past.settle(best(), best().depth);
    ride_->run = beams_.back().front();
}

const Step& Search::step_after(const Run& run) const {
    return *std::ranges::lower_bound(ride_->guide.steps, run.state.frame + 1, {}, &Step::frame);
}

/// He stops once he is slow, since the rest of the run-out might be more than he can climb.
bool Search::can_stop() const {
    constexpr double stopping_speed = 2;
    const Step& step = step_after(best());
    const Vec2 velocity = best().state.body.velocity;
    const double slowing = -gravity * step.frames * velocity.y / std::max(length(velocity), 1.0);
    return step.frames > 0 && step.frame >= ride_->guide.run_out_frame &&
           length(velocity) < stopping_speed + std::max(0.0, slowing);
}

bool Search::go_on() {
    // All that may still change must be out of the past.
    ride_->past.settle(best(), best().depth - steps_in_doubt);
    ride_->lengthen_guide(best().state.frame, means_->settings, means_->tuning);
    const stage::Guide& guide = ride_->guide;
    if (guide.ending != Ending::crash || best().state.frame + 1 != guide.end_frame)
        return (can_stop() && take(guide.steps.back())) || take(step_after(best()));
    for (const std::shared_ptr<Run>& run : beams_.back()) {
        std::shared_ptr<Run> crashed = crash_after(run, ride_->past);
        if (!crashed) continue;
        beams_.push_back({std::move(crashed)});
        return true;
    }
    return false;
}

bool Search::take(const Step& step) {
    // It takes him some time to come down to a lower limit.
    constexpr int braking_frames = 2 * frames_per_second;
    const auto settings_at = [&](int frame) -> const Settings& {
        return stage::settings_at(frame, ride_->staging.changes, means_->settings);
    };
    const Settings& now = settings_at(step.frame);
    const Settings& before = settings_at(step.frame - braking_frames);
    const Task task{step, step.frames == 0 ? step : *(&step + 1),
                    before.speed_limit_px_per_frame > now.speed_limit_px_per_frame ? before : now, means_->tuning,
                    ride_->guide.ending == Ending::fly_off ? ride_->guide.end_frame : -1};
    const bool in_trouble = step.frame <= dead_end_frame_;
    const auto beam_with = [&](int effort) {
        return beam_step_.take(beams_.back(), task, ride_->past, effort, random_.branch(steps_taken_++));
    };
    const auto is_ugly = [&](const Beam& beam) { return beam.empty() || beam.front()->cost - best().cost > ugly_cost; };
    const auto is_doubtful = [&](const Beam& beam) {
        return beam.empty() || beam.front()->cost - best().cost > doubtful_cost;
    };
    before_step_ = beam_step_.tally();
    Beam beam = beam_with(in_trouble ? raised_effort : 1);
    if (!in_trouble && is_doubtful(beam)) {
        Beam second = beam_with(raised_effort);
        if (beam.empty() || (!second.empty() && second.front()->cost < beam.front()->cost)) beam = std::move(second);
    }
    if (beam.empty() || (is_ugly(beam) && (step.frame > dead_end_frame_ || failures_ < 3))) return false;

    const int settled_depth = beam.front()->depth - steps_in_doubt;
    const Run* settled = ancestor_of(*beam.front(), settled_depth);
    std::erase_if(beam, [&](const std::shared_ptr<Run>& run) { return ancestor_of(*run, settled_depth) != settled; });
    ride_->past.settle(*settled, settled_depth);
    beams_.push_back(std::move(beam));
    if (std::ssize(beams_) > steps_in_doubt) beams_.pop_front();
    return true;
}

bool Search::go_back() {
    constexpr int same_place_frames = 12;
    const int frame = best().state.frame + 1;
    ++ride_->dead_ends;
    if (frame > dead_end_frame_ + same_place_frames) failures_ = setbacks_here_ = 0;
    dead_end_frame_ = std::max(dead_end_frame_, frame);
    // A somersault has had many tries each time, and hangs little on how he comes to it.
    const bool spins = step_after(best()).somersault != 0;
    if (failures_ < (spins ? 3 : std::ssize(steps_back))) {
        const int depth = std::max({best().depth - steps_back[failures_++], ride_->fixed_depth, ride_->outset_depth});
        while (best().depth > depth) {
            if (beams_.size() == 1) beams_.push_front({best().before});
            // The past must let go of a step before its last owner does.
            ride_->past.settle(best(), best().depth - 1 - steps_in_doubt);
            beams_.pop_back();
        }
        return true;
    }
    failures_ = 2;
    const DeadEnd dead_end{step_after(best()), commonest_rejection(), ++setbacks_here_};
    const bool in_lane = means_->settings.riders > 1;
    // One who is in another's way is better given more room than fewer notes.
    const bool in_the_way = dead_end.cause == Rejection::cuts_past || dead_end.cause == Rejection::meets_old_line;
    if ((in_lane && in_the_way) || setbacks_here_ > (in_lane ? most_setbacks_in_lane : most_setbacks_at_one_place)) {
        setbacks_here_ = 0;
        return false;
    }
    hand_over();
    make_easier(*ride_, dead_end);
    beams_ = {{ride_->run}};
    ride_->lay_guide(means_->settings, means_->tuning);
    return true;
}

Rejection Search::commonest_rejection() const {
    auto counts = beam_step_.tally().rejected;
    for (std::size_t i = 0; i < counts.size(); ++i) counts[i] -= before_step_.rejected[i];
    // One that comes after the rough rides is rarer, and is what stopped the few that got so far.
    const auto late = static_cast<std::ptrdiff_t>(Rejection::no_somersault);
    const auto commonest = std::max_element(counts.begin() + late, counts.end()) - counts.begin();
    if (counts[static_cast<std::size_t>(commonest)] > 0) return static_cast<Rejection>(commonest);
    return static_cast<Rejection>(std::max_element(counts.begin(), counts.begin() + late) - counts.begin());
}

}  // namespace sledsong::plan
