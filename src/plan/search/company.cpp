#include "plan/search/company.hpp"

#include <algorithm>

#include "plan/tuning.hpp"

namespace sledsong::plan {
namespace {

constexpr double column_px = 64;

int column_of(double x) { return static_cast<int>(std::floor(x / column_px)); }

bool keeps_off(const Run& rider, const Run& other) {
    return std::ranges::none_of(other.lines, [&](const Line& line) {
        const physics::Surface surface = physics::surface_of(line);
        return rider.wake.disturbed_by(surface) || rider.wake.brushes(surface, 0, rider.wake.frame_count());
    });
}

}  // namespace

void Company::add(const std::shared_ptr<Run>& ride) {
    const bool leads = rides_.empty();
    if (leads) leader_xs_.assign(ride->footing.frame + 1, 0);
    rides_.push_back(ride);
    for (const Run* run = ride.get(); run != nullptr; run = run->before.get()) {
        for (int column = column_of(run->bounds.low.x); column <= column_of(run->bounds.high.x); ++column) {
            legs_by_column_[column].push_back(run);
            double& lowest = lowest_by_column_.try_emplace(column, run->bounds.high.y).first->second;
            lowest = std::max(lowest, run->bounds.high.y);
        }
        if (!leads || !run->before) continue;
        const Footing& from = run->before->footing;
        const Footing& to = run->footing;
        for (int frame = from.frame; frame <= to.frame; ++frame) {
            const double share = static_cast<double>(frame - from.frame) / std::max(1, to.frame - from.frame);
            leader_xs_[frame] = from.body.centre.x + (to.body.centre.x - from.body.centre.x) * share;
        }
    }
}

bool Company::leaves_alone(const Run& run) const {
    const int first = column_of(run.bounds.low.x);
    const auto end = legs_by_column_.upper_bound(column_of(run.bounds.high.x));
    for (auto column = legs_by_column_.lower_bound(first); column != end; ++column) {
        for (const Run* other : column->second) {
            const bool seen = std::max(first, column_of(other->bounds.low.x)) < column->first;
            if (!seen && other->bounds.overlaps(run.bounds) && !(keeps_off(run, *other) && keeps_off(*other, run)))
                return false;
        }
    }
    return true;
}

double Company::leader_x(int frame) const {
    return leader_xs_[std::clamp(frame, 0, static_cast<int>(leader_xs_.size()) - 1)];
}

double Company::lane_top_y(double x) const {
    // It looks further ahead than behind, so that he goes down in good time for a loop or a fall of theirs.
    constexpr int columns_behind = 2;
    constexpr int columns_ahead = 5;
    const int middle = std::clamp(column_of(x), lowest_by_column_.begin()->first, lowest_by_column_.rbegin()->first);
    double sum = 0;
    int count = 0;
    const auto end = lowest_by_column_.upper_bound(middle + columns_ahead);
    for (auto column = lowest_by_column_.lower_bound(middle - columns_behind); column != end; ++column, ++count)
        sum += column->second;
    return sum / std::max(count, 1);
}

Leg Company::in_formation(Leg leg, const Footing& footing) const {
    if (rides_.empty() || !leg.next || footing.frame == 0) return leg;
    const Vec2 at = footing.body.centre;
    const double frames = leg.end_frame - footing.frame;

    // The pace that would bring him level with the leader a few seconds from now.
    const int horizon = static_cast<int>(frames) + tuning::catching_up_frames;
    const double level_pace = (leader_x(footing.frame + horizon) - at.x) / horizon * tuning::path_per_progress;
    const bool leader_stops = footing.frame + horizon > static_cast<int>(leader_xs_.size()) - 3 * frames_per_second;
    const double pace = leader_stops ? leg.pace : std::clamp(level_pace, 3.6, leg.pace + 3);

    // They draw apart in loud music, which needs the room, and together in quiet.
    const double gap_px = tuning::lane_gap_px - tuning::lane_gap_px_per_rider * (rider_count_ - 2) +
                          tuning::lane_gap_px_per_pace * leg.pace + leg.next->room_px;
    const double to_lane_px = lane_top_y(at.x + pace * frames) + gap_px - at.y;
    leg.pace = pace;
    if (!leg.next->speed_on_pad) leg.end_pace = pace;
    const double usual_px = leg.drop_px + leg.next->lift_px;
    // To stray upwards is to run into the lane above, while below there is room.
    const double off_lane_px = to_lane_px - usual_px;
    const double share = std::min(0.8, frames / (off_lane_px > 0 ? 40 : 160));
    leg.drop_px = usual_px + share * off_lane_px - leg.next->lift_px;

    // Height and speed trade against each other, so only harder or softer landings can put both right.
    const double speed2 = dot(footing.body.velocity, footing.body.velocity);
    const double surplus = speed2 - pace * pace + 2 * gravity * off_lane_px;
    for (std::optional<Aim>* aim : {&leg.landing, &leg.next}) {
        if (!*aim || !(*aim)->on_note || (*aim)->least_impact > 0) continue;
        double& speed = (*aim)->speed_into_pad;
        speed = std::sqrt(std::clamp(speed * speed + tuning::surplus_share * surplus, 0.6, 17.0));
    }
    return leg;
}

}  // namespace sledsong::plan
