#include "plan/search/search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "plan/search/beam_step.hpp"
#include "stage/figures/figure.hpp"

namespace sledsong::plan {
namespace {

/// How many steps it goes back after each dead end in turn at one place. After the last, the guide is made easier.
constexpr std::array steps_back{1, 2, 4, 7, 12};
/// Older beams are let go, which keeps memory in step with the one ride that is left.
constexpr int steps_in_doubt = 16;
constexpr int raised_effort = 3;
/// A step that costs more has all but lost the guide, and is taken only once going back has not helped.
constexpr double ugly_cost = 70;
constexpr int most_setbacks_at_one_place = 16;
constexpr int most_setbacks_in_lane = 4;

const Run* ancestor_of(const Run& run, int depth) {
    const Run* ancestor = &run;
    while (ancestor->depth > std::max(depth, 0)) ancestor = ancestor->before.get();
    return ancestor;
}

/// The frame of the first step in which two guides really differ.
int parting_frame(const stage::Guide& before, const stage::Guide& after) {
    const auto alike = [](const Step& a, const Step& b) {
        return a.frame == b.frame && a.frames == b.frames && a.hand == b.hand && a.pinned == b.pinned &&
               length(a.launch() - b.launch()) < 0.3;
    };
    const auto step = std::ranges::mismatch(before.steps, after.steps, alike).in1;
    return step == before.steps.end() ? before.steps.back().frame : step->frame;
}

class Search {
public:
    Search(Ride& ride, Past& past, const Means& means)
        : ride_(ride),
          past_(past),
          means_(means),
          beam_step_(means.host),
          random_(math::Random(means.settings.take).branch(means.above.size())),
          first_depth_(ride.run->depth),
          beams_{{ride.run}} {}

    std::optional<Error> run() {
        while (!best().at_rest) {
            const double share =
                std::min(1.0, static_cast<double>(best().state.frame) / ride_.guide.steps.back().frame);
            if (means_.host.progress && !means_.host.progress(share)) return Error{"cancelled", Error::Kind::cancelled};
            if ((can_stop() && go_on(ride_.guide.steps.back())) || go_on(step_after(best())) || go_back()) continue;
            past_.settle(best(), -1);
            return Error{fmt::format("no way on was found {:.1f} s into the ride; try another --take",
                                     static_cast<double>(dead_end_frame_) / frames_per_second),
                         Error::Kind::failed};
        }
        ride_.run = beams_.back().front();
        ride_.tally = beam_step_.tally();
        return std::nullopt;
    }

private:
    const Run& best() const { return *beams_.back().front(); }

    const Step& step_after(const Run& run) const {
        return *std::ranges::lower_bound(ride_.guide.steps, run.state.frame + 1, {}, &Step::frame);
    }

    /// He stops once he is slow, since the rest of the run-out might be more than he can climb.
    bool can_stop() const {
        constexpr double stopping_speed = 2;
        const Step& step = step_after(best());
        const Vec2 velocity = best().state.body.velocity;
        const double slowing = -gravity * step.frames * velocity.y / std::max(length(velocity), 1.0);
        return step.frames > 0 && step.frame >= ride_.guide.run_out_frame &&
               length(velocity) < stopping_speed + std::max(0.0, slowing);
    }

    bool go_on(const Step& step) {
        const Task task{step, step.frames == 0 ? step : *(&step + 1), means_.settings, means_.tuning};
        const bool in_trouble = step.frame <= dead_end_frame_;
        const auto take = [&](int effort) {
            return beam_step_.take(beams_.back(), task, past_, effort, random_.branch(steps_taken_++));
        };
        const auto is_ugly = [&](const Beam& beam) {
            return beam.empty() || beam.front()->cost - best().cost > ugly_cost;
        };
        const auto is_doubtful = [&](const Beam& beam) {
            return beam.empty() || beam.front()->cost - best().cost > ugly_cost / 3;
        };
        before_step_ = beam_step_.tally();
        Beam beam = take(in_trouble ? raised_effort : 1);
        if (!in_trouble && is_doubtful(beam)) {
            Beam second = take(raised_effort);
            if (beam.empty() || (!second.empty() && second.front()->cost < beam.front()->cost))
                beam = std::move(second);
        }
        if (beam.empty() || (is_ugly(beam) && (step.frame > dead_end_frame_ || failures_ < 3))) return false;

        const int settled_depth = beam.front()->depth - steps_in_doubt;
        const Run* settled = ancestor_of(*beam.front(), settled_depth);
        std::erase_if(beam,
                      [&](const std::shared_ptr<Run>& run) { return ancestor_of(*run, settled_depth) != settled; });
        past_.settle(*settled, settled_depth);
        beams_.push_back(std::move(beam));
        if (std::ssize(beams_) > steps_in_doubt) beams_.pop_front();
        return true;
    }

    bool go_back() {
        constexpr int same_place_frames = 12;
        const int frame = best().state.frame + 1;
        ++ride_.dead_ends;
        if (frame > dead_end_frame_ + same_place_frames || failures_ < 0) failures_ = setbacks_here_ = 0;
        dead_end_frame_ = std::max(dead_end_frame_, frame);
        if (failures_ < std::ssize(steps_back)) {
            const int depth = best().depth - steps_back[failures_++];
            return_to([&](const Run& run) { return run.depth <= depth; });
            return true;
        }
        if (++setbacks_here_ > (means_.above.empty() ? most_setbacks_at_one_place : most_setbacks_in_lane))
            return false;
        failures_ = 2;
        if (!make_easier(frame)) return false;
        ride_.outset.ridden_frame = frame;
        stage::Guide guide =
            stage::guide_for(ride_.staging, ride_.outset, means_.above, means_.settings, means_.tuning);
        const int parting = std::min(parting_frame(ride_.guide, guide), frame - 10 * setbacks_here_);
        ride_.guide = std::move(guide);
        return_to([&](const Run& run) { return run.state.frame + 1 < parting && !step_after(run).pinned; });
        for (const std::shared_ptr<Run>& run : beams_.back())
            run->state.drift = run->state.body.centre - step_after(*run).from;
        return true;
    }

    void return_to(auto is_far_enough) {
        while (best().depth > first_depth_ && !is_far_enough(best())) {
            if (beams_.size() == 1) beams_.push_front({best().before});
            // The past must let go of a step before its last owner does.
            past_.settle(best(), best().depth - 1 - steps_in_doubt);
            beams_.pop_back();
        }
    }

    /// A set piece goes first, then the figure under it, and a note last. Returns false if he needs a wider lane.
    bool make_easier(int frame) {
        constexpr int reach_frames = 25;
        stage::Staging& staging = ride_.staging;
        const Step& step = step_after(best());
        const stage::Span near{frame - reach_frames - 10 * setbacks_here_, frame + step.frames + reach_frames};
        Setback setback{.frame = frame, .cause = commonest_rejection()};
        for (int place = stage::count_of(staging.placements) - 1; place >= 0; --place) {
            const stage::Placement& placement = staging.placements[place];
            if (!placement.span().overlaps(near)) continue;
            setback.eased = placement.kind;
            ride_.setbacks.push_back(setback);
            staging.ease({place}, 2);
            return true;
        }
        // One who is in another's way is better given more room than fewer notes.
        if (!means_.above.empty() &&
            (setback.cause == Rejection::cuts_past || setback.cause == Rejection::meets_old_line))
            return false;
        // The hit that ends a step may be as much to blame as the one that begins it.
        const int blamed =
            stage::first_hit_from(staging.hits, frame + (setbacks_here_ % 2 == 0 || step.hit < 0 ? 1 : 0));
        const int hit = std::min(blamed, stage::count_of(staging.hits) - 1);
        if (staging.hits.size() == 1 || staging.hits[hit].frame <= stage::count_of(ride_.outset.path) ||
            std::ranges::any_of(staging.placements,
                                [&](const auto& other) { return other.span().holds(staging.hits[hit].frame); }))
            return true;
        setback.frame = staging.hits[hit].frame;
        ride_.setbacks.push_back(setback);
        staging.hits.erase(staging.hits.begin() + hit);
        return true;
    }

    Rejection commonest_rejection() const {
        auto counts = beam_step_.tally().rejected;
        for (std::size_t i = 0; i < counts.size(); ++i) counts[i] -= before_step_.rejected[i];
        // One that comes after the rough rides is rarer, and is what stopped the few that got so far.
        const auto late = static_cast<std::ptrdiff_t>(Rejection::no_somersault);
        const auto commonest = std::max_element(counts.begin() + late, counts.end()) - counts.begin();
        if (counts[static_cast<std::size_t>(commonest)] > 0) return static_cast<Rejection>(commonest);
        return static_cast<Rejection>(std::max_element(counts.begin(), counts.begin() + late) - counts.begin());
    }

    Ride& ride_;
    Past& past_;
    const Means& means_;
    BeamStep beam_step_;
    math::Random random_;
    std::uint64_t steps_taken_ = 0;
    int first_depth_;
    std::deque<Beam> beams_;  ///< After each of the last few steps.
    Tally before_step_;
    int dead_end_frame_ = -100;  ///< The furthest from which no way on was found.
    int failures_ = 0;           ///< There, since the guide last changed.
    int setbacks_here_ = 0;
};

}  // namespace

std::optional<Error> search(Ride& ride, Past& past, const Means& means) { return Search(ride, past, means).run(); }

}  // namespace sledsong::plan
