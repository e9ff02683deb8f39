#include "stage/guide/steps.hpp"

#include <algorithm>
#include <cmath>

#include "stage/guide/chain_fit.hpp"
#include "stage/guide/energy.hpp"
#include "stage/guide/lanes.hpp"

namespace sledsong::stage {
namespace {

constexpr double slam_impact = 4.6;
constexpr double least_speed = 1.2;
constexpr double launch_weight = 6;
constexpr double free_bend = 0.14;
constexpr double widest_stray = 0.45;

struct Range {
    double least = 0;
    double most = 0;

    double hold(double value) const { return std::clamp(value, least, std::max(least, most)); }
};

/// How a step should end, and how he should come to it.
struct Goal {
    double slope = 0;
    double speed = 0;
    double curve = 0;  ///< How far the wishes turn him while he is on the line.
    double impact = 0;
    bool lacks_impact = false;  ///< As the wishes alone would have it.
    std::optional<double> pad_slope;
    double weight = 1;
    std::optional<Vec2> launch;  ///< As a touch has set it.
    bool joined = true;          ///< To the step before: he keeps his hand.
};

class Fitting {
public:
    Fitting(const Wishes& wishes, const Outset& outset)
        : wishes_(wishes),
          tuning_(wishes.tuning),
          outset_(outset),
          frames_(within_grip(wishes)),
          steepest_climbs_(steepest_climbs(wishes)) {
        unwind_slopes();
        double hand = outset.hand;
        const int first = wishes.hit_on(count_of(outset.path));
        for (int hit = first; hit < count_of(wishes.hits); ++hit) {
            if (hit > first && wishes.touches[hit].changes_hand) hand = -hand;
            cut_hop(hit, hand);
        }
        pin_crossings();
    }

    Guide finish() && {
        // The bounds depend on the slopes and speeds, so each is fitted again to the other.
        for (int round = 0; round < 2; ++round) {
            fit(&Step::exit_slope, &Fitting::slope_link);
            fit(&Step::exit_speed, &Fitting::speed_link);
            for (std::size_t i = 0; i < steps_.size(); ++i)
                goals_[i].lacks_impact |= !steps_[i].firm && landed(i, arrival_at(i)).impact < goals_[i].impact - 0.3;
        }
        fit(&Step::exit_slope, &Fitting::slope_link);
        Guide guide{.hits = wishes_.hits, .path = outset_.path, .roofs = wishes_.roofs, .run_out_frame = count_of(frames_) - Wishes::run_out_frames};
        Vec2 velocity = outset_.velocity;
        for (std::size_t i = 0; i < steps_.size(); ++i) {
            settle(i, guide.path.back(), velocity);
            velocity = trace(steps_[i], guide.path);
            const std::optional<Vec2> launch = goals_[i].launch;
            const bool too_fast = length(velocity) > 0.95 * wishes_.settings.speed_limit_px_per_frame;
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
    /// Each frame's slope runs on from the last, so that a loop takes a full turn off all that follow it.
    void unwind_slopes() {
        std::vector<bool> changes_hand(frames_.size());
        for (int i = 0; i < count_of(wishes_.hits); ++i)
            changes_hand[wishes_.hits[i].frame] = wishes_.touches[i].changes_hand;
        const double steepest = math::radians(wishes_.settings.steepness_degrees - 2);
        for (std::size_t i = 0; i < frames_.size(); ++i) {
            const Wish& wish = frames_[i];
            const double limit = std::max(steepest, math::radians(30));
            const double slope =
                wish.firm ? wish.slope : std::clamp(wish.slope, -std::min(limit, steepest_climbs_[i]), limit);
            const bool fresh = i == 0 || changes_hand[i];
            slopes_.push_back(fresh ? slope : slopes_.back() + math::wrapped(slope - slopes_.back()));
        }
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
                      .hit = piece == 0 && hit > 0 ? hit : -1,
                      .hand = hand};
            const bool last = piece + 1 == count;
            if (last) {
                step.flight_frames = touch.flight_frames;
                step.somersault = touch.somersault;
                const std::optional<Takeoff>& takeoff = wishes_.hits[hit].takeoff;
                if (takeoff && std::abs(frame_of(count) - takeoff->frame - touch.flight_frames) < 1.5)
                    step.takeoff_frame = takeoff->frame;
            }
            const Wish& wish = frames_[step.frame + static_cast<int>(step.contact_frames() / 2)];
            step.boost = wish.boost;
            step.firm = wish.firm || touch.launch || touch.pad_slope;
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
        if (!step.boost && !step.firm) {
            // He leaves the line at the speed that he has there, and gathers the rest in the air.
            goal.speed = frames_[std::min(leaving, end - 1)].speed;
            goal.slope += math::arcsine(std::clamp(exit.y / goal.speed, -0.8, 0.9)) - math::angle_of(exit);
        }
        if (!step.firm) {
            const double steepest = math::radians(wishes_.settings.steepness_degrees - 5);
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

    void fit(double Step::* value, Link (Fitting::*link_for)(std::size_t) const) {
        std::vector<Link> links;
        links.reserve(steps_.size());
        for (std::size_t i = 0; i < steps_.size(); ++i) links.push_back((this->*link_for)(i));
        const std::vector<double> values = fit_chain(links);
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
        const double steepest = math::radians(wishes_.settings.steepness_degrees - 3);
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

    /// How far the line can turn him after he has landed on it. Positive is into a valley.
    Range bends(const Step& step, double slope, double speed) const {
        if (step.straight) return {};
        const double weight = gravity * math::direction(slope).x;
        const double frames = std::max(0.0, step.contact_frames() - (step.hit < 0 ? 0 : (to_nose_px + 2) / speed));
        const double lightest = step.contact_frames() > 6 ? tuning_.lightest_slide_load : 0.03;
        const double least_load = std::max(lightest, (1 - tuning_.crest_share) * weight);
        // When he is slow it is the look of the line that limits a crest.
        constexpr double least_radius_px = 40;
        return {std::max((least_load - weight) / speed, -speed / least_radius_px) * frames,
                tuning_.heaviest_load * (step.somersault != 0 ? 0.7 : 1) * frames / speed};
    }

    /// The same, from his path as he arrives.
    Range turns(std::size_t i, double slope, double speed) const {
        const Range impact = impacts(i);
        const Range bend = bends(steps_[i], slope, std::max({speed, steps_[i].exit_speed, least_speed}));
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
        const double speed = std::max(length(arrival), least_speed);
        const double before = steps_[i - 1].exit_slope;
        const double fallen = Heading::of(arrival, step.hand, before).slope - before;
        const Range turn = turns(i, step.exit_slope, speed);
        link.least_change = fallen - turn.most;
        link.most_change = std::max(link.least_change, fallen - turn.least);
        link.change = fallen - goal.curve - (step.hit < 0 ? 0 : glance_for(goal.impact, speed));
        link.change_weight = tuning_.smoothness_weight;
        if (step.hit < 0) return link;
        // A long line can take up a turn that is more than the impact's, but hardly one that is less.
        const Range bend = bends(step, step.exit_slope, speed);
        const double freedom = goal.lacks_impact ? 0 : bend.most / free_bend;
        if (goal.lacks_impact) link.change += goal.curve - std::min(goal.curve, bend.least);
        const double weight = !step.boost ? tuning_.coasting_accent_weight
                              : step.in_lane ? tuning_.lane_accent_weight
                              : step.firm ? tuning_.firm_accent_weight
                                          : tuning_.accent_weight;
        link.change_weight = weight / (1 + freedom * freedom);
        return link;
    }

    /// The pad from which the line can reach the step's exit, with the impact nearest to that wanted.
    double pad_slope_for(std::size_t i, double arriving_slope, double speed) const {
        const Step& step = steps_[i];
        if (goals_[i].pad_slope) return *goals_[i].pad_slope;
        if (step.hit < 0) return arriving_slope;
        const Range bend = bends(step, step.exit_slope, std::max({speed, step.exit_speed, least_speed}));
        const Range impact = impacts(i);
        const double turn = arriving_slope - step.exit_slope;
        // A dash looks best straight, or bent as its figure is.
        const double plain_bend =
            step.boost && step.contact_frames() < tuning_.step_frames / 2 ? goals_[i].curve : bend.least;
        const Range glances{turn - bend.most, turn - bend.hold(plain_bend)};
        return arriving_slope - Range{glance_for(impact.least, speed), glance_for(impact.most, speed)}.hold(
                                    glances.hold(glance_for(goals_[i].impact, speed)));
    }

    /// His speed at the line's end without boost, once the pad is set.
    double coasting_speed(const Step& step) const {
        const double frames = step.contact_frames();
        const double speed =
            step.pad_speed + gravity * frames * math::direction((step.pad_slope + step.exit_slope) / 2).y;
        if (speed < least_speed) return speed;
        const double bend = step.pad_slope - step.exit_slope;
        return 1 / (1 / speed + tuning_.curve_drag * bend * bend / std::max(speed * frames, 2 * to_tail_px));
    }

    Step landed(std::size_t i, Vec2 arrival) const {
        Step step = steps_[i];
        const double near = i > 0 && goals_[i].joined ? steps_[i - 1].exit_slope : step.exit_slope;
        const double arriving_slope = Heading::of(arrival, step.hand, near).slope;
        step.arrival = arrival;
        step.pad_slope = pad_slope_for(i, arriving_slope, std::max(length(arrival), least_speed));
        const Heading pad{step.hand, step.pad_slope};
        step.impact = dot(arrival, pad.into_ground());
        step.pad_speed = dot(arrival, pad.along());
        if (step.pad_speed > 3)
            step.pad_speed -= (tuning_.landing_drag - 1) * step.impact * step.impact / (2 * step.pad_speed);
        return step;
    }

    /// What boost can add to his speed over the step, once the pad is set.
    Range gains(const Step& step) const {
        if (!step.boost) return {};
        const double frames = step.contact_frames();
        const double weight = gravity * frames * math::direction(step.pad_slope).x;
        const double pressing =
            std::max(0.0, step.impact) + std::max(0.0, weight + step.exit_speed * (step.pad_slope - step.exit_slope));
        const double most = tuning_.strongest_push * (frames + 1);
        return {-std::min(most, tuning_.brake_grip * pressing), std::min(most, tuning_.push_grip * pressing)};
    }

    Link speed_link(std::size_t i) const {
        constexpr double steadiness_weight = 6;
        Link link{.target = goals_[i].speed, .weight = weight_of(i), .joined = i > 0 && steps_[i].boost};
        if (!link.joined) return link;
        const Step step = landed(i, arrival_at(i));
        link.change = coasting_speed(step) - steps_[i - 1].exit_speed;
        link.change_weight =
            step.hit < 0 || step.frames > tuning_.step_frames ? steadiness_weight : tuning_.kick_weight;
        link.least_change = link.change + gains(step).least;
        link.most_change = link.change + gains(step).most;
        // Between quick notes there is no room to fall, so an accent is also a kick forwards.
        const double strength = step.hit < 0 || step.firm ? 0 : wishes_.hits[step.hit].strength;
        link.change += tuning_.accent_kick * strength * strength * strength;
        return link;
    }

    /// How much steeper the step should end, where only his height can bring him back to his pace.
    double mending_slope(std::size_t i) const {
        constexpr double boost_leeway = 0.25;
        const Step& step = steps_[i];
        const double speed = std::max(length(steps_[i - 1].launch()), least_speed);
        const double goal = goals_[i - 1].speed;
        const double fastest = std::min(goal * (1 + 2 * boost_leeway), 0.8 * wishes_.settings.speed_limit_px_per_frame);
        const double wanted = step.boost ? Range{goal * (1 - boost_leeway), std::max(goal, fastest)}.hold(speed) : goal;
        const double fall_px = (wanted * wanted - speed * speed) / (2 * gravity);
        const double frames =
            step.boost ? step.frames : std::max<double>(tuning_.speed_keeping_frames, 2 * step.frames);
        const double upright = math::wrapped(step.exit_slope);
        const double steepest = std::max(std::abs(upright), math::radians(wishes_.settings.steepness_degrees - 5));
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
        step.exit_speed = std::min(length(launch), 0.85 * wishes_.settings.speed_limit_px_per_frame);
    }

    /// Makes the step possible from where the last has really left him.
    void settle(std::size_t i, Vec2 from, Vec2 arrival) {
        Step& step = steps_[i];
        if (!step.firm && i > 0) {
            if (step.frame < count_of(wishes_.lane)) {
                steer_to_lane(i, from);
            } else {
                step.exit_slope += mending_slope(i);
            }
        }
        if (goals_[i].launch && !step.boost && !step.pad_is_set) {
            // It is the height of a jump that matters, at whatever speed he has.
            const double speed = std::max(coasting_speed(landed(i, arrival)), least_speed);
            step.exit_slope +=
                math::arcsine(std::max(goals_[i].launch->y / speed, -0.93)) - math::wrapped(step.exit_slope);
        }
        keep_upright(step, goals_[i].slope);
        if (i > 0 && goals_[i].joined)
            step.exit_slope = steps_[i - 1].exit_slope + math::wrapped(step.exit_slope - steps_[i - 1].exit_slope);
        step = landed(i, arrival);
        step.from = from;
        const double speed = std::max((step.pad_speed + step.exit_speed) / 2, least_speed);
        step.exit_slope = step.pad_slope - bends(step, step.pad_slope, speed).hold(step.pad_slope - step.exit_slope);
        const double coasting = coasting_speed(step);
        const double gain = gains(step).hold(step.exit_speed - coasting);
        step.exit_speed = std::max(coasting + gain, 0.3);
        step.push = gain / (step.contact_frames() + (step.hit < 0 ? 0 : 1));
    }

    /// Adds its frames to the path, and returns his velocity on the last.
    static Vec2 trace(const Step& step, std::vector<Vec2>& path) {
        const double contact_frames = step.contact_frames();
        const Vec2 launch = step.launch();
        for (int frame = 1; frame <= step.frames; ++frame) {
            const double share = (frame - 0.5) / contact_frames;
            path.push_back(path.back() +
                           (share < 1 ? Heading{step.hand, mixed(step.pad_slope, step.exit_slope, share)}.along() *
                                            mixed(step.pad_speed, step.exit_speed, share)
                                      : launch + Vec2{0, gravity * std::max(0.0, frame - contact_frames)}));
        }
        return launch + Vec2{0, gravity * step.flight_frames};
    }

    const Wishes& wishes_;
    const Tuning& tuning_;
    const Outset& outset_;
    std::vector<Wish> frames_;
    std::vector<double> steepest_climbs_;
    std::vector<double> slopes_;
    std::vector<Step> steps_;
    std::vector<Goal> goals_;
};

}  // namespace

Guide nearest_guide(const Wishes& wishes, const Outset& outset) { return Fitting(wishes, outset).finish(); }

}  // namespace sledsong::stage
