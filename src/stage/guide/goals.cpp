#include "stage/guide/goals.hpp"

#include <algorithm>
#include <cmath>

#include "stage/guide/energy.hpp"

namespace sledsong::stage {
namespace {

constexpr double launch_weight = 6;

class StepCutter {
public:
    StepCutter(const Wishes& wishes, const Outset& outset, std::span<const double> steepest_climbs)
        : wishes_(wishes), tuning_(wishes.tuning), frames_(within_grip(wishes)) {
        unwind_slopes(steepest_climbs);
        broad_slopes_ = averaged(slopes_, frames_per_second / 2);
        double hand = outset.hand;
        const int first = wishes.hit_on(count_of(outset.path));
        for (int hit = first; hit < count_of(wishes.hits); ++hit) {
            if (hit > first && wishes.touches[hit].changes_hand) hand = -hand;
            cut_hop(hit, hand);
        }
        pin_crossings();
    }

    std::pair<std::vector<Step>, std::vector<Goal>> finish() && { return {std::move(steps_), std::move(goals_)}; }

private:
    /// Each frame's slope runs on from the last, so that a loop takes a full turn off all that follow it.
    void unwind_slopes(std::span<const double> steepest_climbs) {
        std::vector<bool> changes_hand(frames_.size());
        for (int i = 0; i < count_of(wishes_.hits); ++i)
            changes_hand[wishes_.hits[i].frame] = wishes_.touches[i].changes_hand;
        for (std::size_t i = 0; i < frames_.size(); ++i) {
            const double steepest = math::radians(wishes_.settings_at(static_cast<int>(i)).steepness_degrees - 2);
            const Wish& wish = frames_[i];
            const double limit = std::max(steepest, math::radians(30));
            const double slope =
                wish.firm ? wish.slope : std::clamp(wish.slope, -std::min(limit, steepest_climbs[i]), limit);
            const bool fresh = i == 0 || changes_hand[i];
            slopes_.push_back(fresh ? slope : slopes_.back() + math::wrapped(slope - slopes_.back()));
        }
    }

    void add_flight(Step& step, int hit) const {
        const Touch& touch = wishes_.touches[hit];
        step.flight_frames = touch.flight_frames;
        step.somersault = touch.somersault;
        const std::optional<Takeoff>& takeoff = wishes_.hits[hit].takeoff;
        if (takeoff && std::abs(wishes_.end_of_hop(hit) - takeoff->frame - touch.flight_frames) < 1.5)
            step.takeoff_frame = takeoff->frame;
    }

    void cut_hop(int hit, double hand) {
        const Touch& touch = wishes_.touches[hit];
        const int first = wishes_.hits[hit].frame;
        const double contact_frames = wishes_.hop_frames(hit) - touch.flight_frames;
        const int count = std::max(1, static_cast<int>(contact_frames / tuning_.step_frames + 0.6));
        const auto frame_of = [&](int piece) {
            return piece == count ? wishes_.end_of_hop(hit) : first + static_cast<int>(contact_frames * piece / count);
        };
        for (int piece = 0; piece < count; ++piece) {
            Step step{.frame = frame_of(piece),
                      .frames = frame_of(piece + 1) - frame_of(piece),
                      .hit = piece == 0 && hit > 0 && !wishes_.hits[hit].carries_on ? hit : -1,
                      .hand = hand};
            const bool last = piece + 1 == count;
            if (last) add_flight(step, hit);
            const Wish& wish = frames_[step.frame + static_cast<int>(step.contact_frames() / 2)];
            step.boost = wish.boost;
            // Until its ramp, a long line before a jump keeps to his lane.
            const bool launches = touch.launch && (wishes_.lane.empty() || piece + 2 >= count);
            step.firm = wish.firm || launches || touch.pad_slope;
            step.in_lane = !wishes_.lane.empty();
            step.pad_is_set = piece == 0 && touch.pad_slope;
            step.slam = piece == 0 && touch.slam;
            step.toothed = count == 1 && touch.toothed && touch.somersault == 0;
            step.straight = count == 1 && touch.straight;
            Goal goal = goal_for(step, last ? touch.launch : std::nullopt);
            goal.impact = touch.slam ? slam_impact : touch.impact;
            goal.joined = piece > 0 || !touch.changes_hand;
            if (step.pad_is_set) goal.pad_slope = goal.slope + math::wrapped(*touch.pad_slope - goal.slope);
            step.exit_slope = goal.slope;
            step.exit_speed = goal.speed;
            steps_.push_back(step);
            goals_.push_back(goal);
        }
    }

    Goal goal_for(const Step& step, std::optional<Vec2> launch) const {
        // A straight dash carries him as its flight does.
        constexpr double longest_dash_frames = 4;
        const int end = step.frame + step.frames;
        const double frames =
            step.flies() ? step.flight_frames + std::min(step.contact_frames(), longest_dash_frames) : 1;
        const int first = end - static_cast<int>(std::lround(frames));
        double slope = 0;
        double speed = 0;
        double weight = 0;
        for (int frame = first; frame < end; ++frame) {
            slope += slopes_[frame] / (end - first);
            speed += frames_[frame].speed / (end - first);
            weight += (step.firm ? tuning_.firm_weight : frames_[frame].weight) / (end - first);
        }
        const Vec2 lead{0, gravity * step.flight_frames * step.flight_frames / (2 * frames)};
        const Vec2 exit = launch.value_or(math::direction(slope) * speed - lead);
        const int leaving = step.frame + static_cast<int>(step.contact_frames());
        Goal goal{.slope = Heading::of(exit, 1, slope).slope,
                  .speed = length(exit),
                  .curve = slopes_[step.frame] - slopes_[std::min(leaving, end - 1)],
                  .weight = launch ? launch_weight * tuning_.firm_weight : weight,
                  .launch = launch};
        if (step.boost && !step.firm && !step.in_lane && step.flight_frames < tuning_.quick_hop_frames) {
            // Between quick notes the dashes must do the flights' share of a valley too.
            const double turn =
                broad_slopes_[std::min(leaving, end - 1)] - broad_slopes_[std::min(end, count_of(slopes_) - 1)];
            goal.curve += tuning_.valley_share * std::max(turn, 0.0);
        }
        if (!step.boost && !step.firm) {
            // He leaves the line at the speed that he has there, and gathers the rest in the air.
            goal.speed = frames_[std::min(leaving, end - 1)].speed;
            goal.slope += math::arcsine(std::clamp(exit.y / goal.speed, -0.8, 0.9)) - math::angle_of(exit);
        }
        if (!step.firm) {
            const double steepest = math::radians(wishes_.settings_at(step.frame).steepness_degrees - 5);
            const double upright = math::wrapped(goal.slope);
            goal.slope += std::clamp(upright, -steepest, steepest) - upright;
        }
        return goal;
    }

    void pin_crossings() {
        for (const Crossing& crossing : wishes_.crossings) {
            auto step = std::ranges::lower_bound(steps_, wishes_.hits[crossing.in_hit].frame, {}, &Step::frame);
            for (; step != steps_.end() && step->frame < wishes_.hits[crossing.out_hit].frame; ++step)
                step->pinned = true;
        }
    }

    const Wishes& wishes_;
    const Tuning& tuning_;
    std::vector<Wish> frames_;
    std::vector<double> slopes_;
    std::vector<double> broad_slopes_;
    std::vector<Step> steps_;
    std::vector<Goal> goals_;
};

}  // namespace

std::pair<std::vector<Step>, std::vector<Goal>> cut_into_steps(const Wishes& wishes, const Outset& outset,
                                                               std::span<const double> steepest_climbs) {
    return StepCutter(wishes, outset, steepest_climbs).finish();
}

}  // namespace sledsong::stage
