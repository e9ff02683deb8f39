#include "stage/guide/steps.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "stage/guide/chain_fit.hpp"
#include "stage/guide/goals.hpp"
#include "stage/guide/lanes.hpp"
#include "stage/guide/point_mass.hpp"

namespace sledsong::stage {
namespace {

constexpr double free_bend = 0.14;
constexpr double widest_stray = 0.45;

class Fitting {
public:
    Fitting(const Wishes& wishes, const Outset& outset, std::span<const double> steepest_climbs)
        : wishes_(wishes), tuning_(wishes.tuning), outset_(outset), steepest_climbs_(steepest_climbs) {
        std::tie(steps_, goals_) = cut_into_steps(wishes, outset, steepest_climbs_);
    }

    Guide finish() && {
        // The bounds depend on the slopes and speeds, so each is fitted again to the other.
        for (const int rounds : {10, 20}) {
            fit(&Step::exit_slope, &Fitting::slope_link, rounds);
            fit(&Step::exit_speed, &Fitting::speed_link, rounds);
            for (std::size_t i = 0; i < steps_.size(); ++i)
                goals_[i].lacks_impact |= !steps_[i].firm && landed(i, arrival_at(i)).impact < goals_[i].impact - 0.3;
        }
        fit(&Step::exit_slope, &Fitting::slope_link, 30);
        Guide guide{.path = outset_.path,
                    .roofs = wishes_.roofs,
                    .run_out_frame = count_of(wishes_.frames) - Wishes::run_out_frames,
                    .ending = wishes_.ending,
                    .end_frame = wishes_.end_frame};
        guide.path.reserve(wishes_.frames.size());
        Vec2 velocity = outset_.velocity;
        for (std::size_t i = 0; i < steps_.size(); ++i) {
            settle(i, guide.path.back(), velocity);
            velocity = trace(steps_[i], guide.path);
            const std::optional<Vec2> launch = goals_[i].launch;
            const bool too_fast =
                length(velocity) > 0.95 * wishes_.settings_at(steps_[i].frame).speed_limit_px_per_frame;
            if (too_fast || (launch && std::abs(steps_[i].launch().y - launch->y) > widest_stray))
                guide.strays.push_back(steps_[i].frame);
        }
        steps_.push_back({.frame = count_of(guide.path),
                          .hand = steps_.back().hand,
                          .from = guide.path.back(),
                          .arrival = velocity,
                          .pad_slope = steps_.back().exit_slope,
                          .exit_slope = steps_.back().exit_slope});
        guide.steps = std::move(steps_);
        return guide;
    }

private:
    void fit(double Step::* value, Link (Fitting::*link_for)(std::size_t) const, int rounds) {
        std::vector<Link> links;
        links.reserve(steps_.size());
        for (std::size_t i = 0; i < steps_.size(); ++i) links.push_back((this->*link_for)(i));
        const std::vector<double> values = fit_chain(links, rounds);
        for (std::size_t i = 0; i < steps_.size(); ++i) {
            steps_[i].*value = values[i];
            keep_upright(steps_[i], goals_[i].slope);
        }
    }

    /// Outside a shape he is never launched past the vertical, from where he would come down backwards.
    void keep_upright(Step& step, double goal_slope) const {
        constexpr double least_across = 1.8;
        step.exit_speed = std::max(step.exit_speed, 0.3);
        if (step.firm) return;
        const double level = goal_slope - math::wrapped(goal_slope);
        const double steepest = math::radians(wishes_.settings_at(step.frame).steepness_degrees - 3);
        const double upwards =
            step.flies() ? math::pi / 2 - math::arcsine(least_across / std::max(step.exit_speed, 2.5)) : steepest;
        step.exit_slope = std::clamp(step.exit_slope, level - std::min(steepest, upwards), level + steepest);
    }

    Vec2 arrival_at(std::size_t i) const {
        return i == 0 ? outset_.velocity : steps_[i - 1].launch() + Vec2{0, gravity * steps_[i - 1].flight_frames};
    }

    Range impacts(std::size_t i) const {
        if (steps_[i].hit < 0) return {};
        if (steps_[i].slam) return {slam_impact - 0.3, slam_impact + 0.2};
        double fall = i == 0 ? 1 : gravity * steps_[i - 1].flight_frames;
        // One who has strayed too steeply up gets the faintest of hits, or each would tip him further over backwards.
        const double climb = i == 0 || steps_[i].firm ? 0 : -math::wrapped(steps_[i - 1].exit_slope);
        if (climb > steepest_climbs_[steps_[i].frame]) fall *= std::max(0.15, math::direction(climb).x);
        return {std::min(tuning_.faintest_impact, tuning_.crest_share * fall), tuning_.hardest_impact + 0.2};
    }

    /// How far the step can turn him from his path as he arrives.
    Range turns(std::size_t i, double slope, double speed) const {
        const Range impact = impacts(i);
        const Range bend = bends(steps_[i], tuning_, slope, std::max({speed, steps_[i].exit_speed, crawling_speed}));
        return {glance_for(impact.least, speed) + bend.least, glance_for(impact.most, speed) + bend.most};
    }

    double weight_of(std::size_t i) const {
        // A flight is seen as one line, and may not outweigh the many notes after it.
        const double frames = std::min(steps_[i].frames, 30);
        return frames * goals_[i].weight;
    }

    Link slope_link(std::size_t i) const {
        const Step& step = steps_[i];
        const Goal& goal = goals_[i];
        Link link{.target = goal.slope, .weight = weight_of(i), .joined = i > 0 && goal.joined};
        if (!link.joined) return link;
        const Vec2 arrival = arrival_at(i);
        const double speed = std::max(length(arrival), crawling_speed);
        const double before = steps_[i - 1].exit_slope;
        const double fallen = Heading::of(arrival, step.hand, before).slope - before;
        const Range turn = turns(i, step.exit_slope, speed);
        link.least_change = fallen - turn.most;
        link.most_change = std::max(link.least_change, fallen - turn.least);
        link.change = fallen - goal.curve - (step.hit < 0 ? 0 : glance_for(goal.impact, speed));
        link.change_weight = tuning_.smoothness_weight;
        if (step.hit < 0) return link;
        // A long line can take up a turn that is more than the impact's, but hardly one that is less.
        const Range bend = bends(step, tuning_, step.exit_slope, speed);
        const double freedom = goal.lacks_impact ? 0 : bend.most / free_bend;
        if (goal.lacks_impact) link.change += goal.curve - std::min(goal.curve, bend.least);
        const double weight = !step.boost    ? tuning_.coasting_accent_weight
                              : step.in_lane ? tuning_.lane_accent_weight
                              : step.firm    ? tuning_.firm_accent_weight
                                             : tuning_.accent_weight;
        link.change_weight = weight / (1 + freedom * freedom);
        return link;
    }

    /// The pad from which the line can reach the step's exit, with the impact nearest to that wanted.
    double pad_slope_for(std::size_t i, double arriving_slope, double speed) const {
        const Step& step = steps_[i];
        if (goals_[i].pad_slope) return *goals_[i].pad_slope;
        if (step.hit < 0) return arriving_slope;
        const Range bend = bends(step, tuning_, step.exit_slope, std::max({speed, step.exit_speed, crawling_speed}));
        const Range impact = impacts(i);
        const double turn = arriving_slope - step.exit_slope;
        // A dash looks best straight, or bent as its figure is.
        const double plain_bend =
            step.boost && step.contact_frames() < tuning_.step_frames / 2 ? goals_[i].curve : bend.least;
        const Range glances{turn - bend.most, turn - bend.hold(plain_bend)};
        return arriving_slope - Range{glance_for(impact.least, speed), glance_for(impact.most, speed)}.hold(
                                    glances.hold(glance_for(goals_[i].impact, speed)));
    }

    Step landed(std::size_t i, Vec2 arrival) const {
        Step step = steps_[i];
        const double near = i > 0 && goals_[i].joined ? steps_[i - 1].exit_slope : step.exit_slope;
        const double arriving_slope = Heading::of(arrival, step.hand, near).slope;
        step.arrival = arrival;
        step.pad_slope = pad_slope_for(i, arriving_slope, std::max(length(arrival), crawling_speed));
        const Heading pad{step.hand, step.pad_slope};
        step.impact = dot(arrival, pad.into_ground());
        step.pad_speed = dot(arrival, pad.along());
        if (step.pad_speed > 3)
            step.pad_speed -= (tuning_.landing_drag - 1) * step.impact * step.impact / (2 * step.pad_speed);
        return step;
    }

    Link speed_link(std::size_t i) const {
        constexpr double steadiness_weight = 6;
        Link link{.target = goals_[i].speed, .weight = weight_of(i), .joined = i > 0 && steps_[i].boost};
        if (!link.joined) return link;
        const Step step = landed(i, arrival_at(i));
        link.change = coasting_speed(step, tuning_) - steps_[i - 1].exit_speed;
        link.change_weight =
            step.hit < 0 || step.frames > tuning_.step_frames ? steadiness_weight : tuning_.kick_weight;
        const Range gain = gains(step, tuning_);
        link.least_change = link.change + gain.least;
        link.most_change = link.change + gain.most;
        // Between quick notes there is no room to fall, so an accent is also a kick forwards.
        const double strength = step.hit < 0 || step.firm ? 0 : wishes_.hits[step.hit].strength;
        link.change += tuning_.accent_kick * strength * strength * strength;
        return link;
    }

    /// How much steeper the step should end, where only his height can bring him back to his pace.
    double mending_slope(std::size_t i) const {
        constexpr double boost_leeway = 0.25;
        const Step& step = steps_[i];
        const double speed = std::max(length(steps_[i - 1].launch()), crawling_speed);
        const double goal = goals_[i - 1].speed;
        const double fastest =
            std::min(goal * (1 + 2 * boost_leeway), 0.8 * wishes_.settings_at(step.frame).speed_limit_px_per_frame);
        const double wanted = step.boost ? Range{goal * (1 - boost_leeway), std::max(goal, fastest)}.hold(speed) : goal;
        const double fall_px = (wanted * wanted - speed * speed) / (2 * gravity);
        const double frames =
            step.boost ? step.frames : std::max<double>(tuning_.speed_keeping_frames, 2 * step.frames);
        const double upright = math::wrapped(step.exit_slope);
        const double steepest =
            std::max(std::abs(upright), math::radians(wishes_.settings_at(step.frame).steepness_degrees - 5));
        return std::clamp(upright + std::clamp(fall_px / (speed * frames), -0.5, 0.7), -steepest, steepest) - upright;
    }

    /// His slope keeps him in the lane wherever he is along it, and his speed brings him level with the others.
    void steer_to_lane(std::size_t i, Vec2 from) {
        constexpr double catching_up_frames = 250;
        Step& step = steps_[i];
        const std::vector<Vec2>& lane = wishes_.lane;
        const double frames = std::max<double>(tuning_.lane_keeping_frames, 1.3 * step.frames);
        const double behind_px = lane[step.frame - 1].x - from.x;
        const Vec2 due = lane[std::min(step.frame + step.frames, count_of(lane)) - 1] - lane[step.frame - 1];
        const double above_px = y_at(lane, from.x) - from.y;
        double fall_px = above_px + (y_at(lane, from.x + due.x) - y_at(lane, from.x) - due.y) * frames / step.frames;
        if (!step.boost) {
            // He may always go lower than his lane, but never higher.
            const double speed = length(steps_[i - 1].launch());
            const double wanted = goals_[i - 1].speed + std::clamp(behind_px / catching_up_frames, -1.0, 1.5);
            goals_[i].impact = impact_to_shed(
                goals_[i].impact, std::sqrt(std::max(0.0, speed * speed + 2 * gravity * above_px)), wanted, tuning_);
            fall_px = std::max(fall_px, (wanted * wanted - speed * speed) / (2 * gravity));
        }
        const double widest = 0.45 * step.exit_speed;
        const Vec2 haste = due * (std::clamp(behind_px / (2 * frames), -widest / 3, widest / 2) / std::max(due.x, 1.0));
        const Vec2 launch =
            step.launch() + (step.boost ? haste : Vec2{}) + Vec2{0, std::clamp(fall_px / frames, -widest, widest)};
        step.exit_slope = Heading::of(launch, step.hand, step.exit_slope).slope;
        step.exit_speed = std::min(length(launch), 0.85 * wishes_.settings_at(step.frame).speed_limit_px_per_frame);
    }

    /// Makes the step possible from where the last has really left him.
    void settle(std::size_t i, Vec2 from, Vec2 arrival) {
        Step& step = steps_[i];
        const bool jumps_freely = goals_[i].launch && step.somersault == 0 && step.boost;
        if (i > 0 && step.frame + 1 < count_of(wishes_.lane)) {
            if (!step.firm || jumps_freely) steer_to_lane(i, from);
        } else if (i > 0 && !step.firm) {
            step.exit_slope += mending_slope(i);
        }
        if (goals_[i].launch && !step.boost && !step.pad_is_set) {
            // It is the height of a jump that matters, at whatever speed he has.
            const double speed = std::max(coasting_speed(landed(i, arrival), tuning_), crawling_speed);
            step.exit_slope +=
                math::arcsine(std::max(goals_[i].launch->y / speed, -0.93)) - math::wrapped(step.exit_slope);
        }
        keep_upright(step, goals_[i].slope);
        if (i > 0 && goals_[i].joined)
            step.exit_slope = steps_[i - 1].exit_slope + math::wrapped(step.exit_slope - steps_[i - 1].exit_slope);
        step = landed(i, arrival);
        step.from = from;
        const double speed = std::max((step.pad_speed + step.exit_speed) / 2, crawling_speed);
        step.exit_slope =
            step.pad_slope - bends(step, tuning_, step.pad_slope, speed).hold(step.pad_slope - step.exit_slope);
        const double coasting = coasting_speed(step, tuning_);
        const double gain = gains(step, tuning_).hold(step.exit_speed - coasting);
        step.exit_speed = std::max(coasting + gain, 0.3);
        step.push = gain / (step.contact_frames() + (step.hit < 0 ? 0 : 1));
    }

    const Wishes& wishes_;
    const Tuning& tuning_;
    const Outset& outset_;
    std::span<const double> steepest_climbs_;
    std::vector<Step> steps_;
    std::vector<Goal> goals_;
};

}  // namespace

Guide nearest_guide(const Wishes& wishes, const Outset& outset, std::span<const double> steepest_climbs) {
    return Fitting(wishes, outset, steepest_climbs).finish();
}

}  // namespace sledsong::stage
