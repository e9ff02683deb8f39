#include "plan/shape/pen.hpp"

#include <algorithm>

namespace sledsong::plan {
namespace {

// Measured on the solver.
constexpr double centre_height_px = 4.55;
constexpr double centre_to_tail_px = 8.55;
constexpr double centre_to_nose_px = 6.45;
constexpr double red_push = 0.25;  // Pixels a frame².
constexpr double curve_drag = 2.6;
constexpr double crushing_load = 2.4;

constexpr double stall_speed = 0.3;
constexpr double shortest_arc_px = 1;
constexpr double longest_stub_px = 14;
constexpr double widest_step = 0.4;

/// A short series, good to a thousandth for the small turns of one step.
Vec2 small_turn(double angle) {
    const double square = angle * angle;
    return {1 - square * (0.5 - square / 24), angle * (1 - square / 6)};
}

}  // namespace

Pen::Pen(const Touchdown& touchdown, int frame, double behind_px, double ahead_px, Push push)
    : lip_(touchdown.under),
      level_(math::direction(slope())),
      speed_(touchdown.speed_along),
      frame_(frame),
      steepest_(std::abs(slope())),
      impact_(touchdown.speed_into + gravity - 0.75 * std::abs(touchdown.tilt)),
      landing_frame_(frame),
      landing_spin_(0.028 * touchdown.speed_into - 0.2 * touchdown.tilt - 0.035),
      landing_tilt_(touchdown.tilt),
      holds_(speed_ > stall_speed && touchdown.speed_into > 0.1) {
    runway_.start = {lip_.at - lip_.heading.mirrored(level_) * behind_px, lip_.heading};
    runway_.arcs[runway_.arc_count++] = {behind_px + ahead_px, 0, 0, push};
    if (holds_) slide(ahead_px, 0, push);
}

Pen::Pen(const Lip& lip, const Body& body, int frame)
    : lip_(lip), level_(math::direction(slope())), speed_(length(body.velocity)), frame_(frame) {
    runway_.start = lip;
    const Vec2 along = lip.heading.mirrored(level_);
    const double left_px = dot(lip.at - body.centre, along);
    slide(left_px, 0, Push::none);
    lip_.at = lip.at;
}

void Pen::slide(double length_px, double turn, Push push) {
    const Vec2 half_turn = small_turn(-turn / 2);
    const Vec2 middle = turned(level_, half_turn);
    const Vec2 after = turned(middle, half_turn);
    const Vec2 step = middle * (length_px * (1 - turn * turn / 24));
    const double centre_px = length_px - centre_height_px * turn;
    const double fall_px = step.y - centre_height_px * (after.x - level_.x);
    const double speed2 = speed_ * speed_ + 2 * (gravity * fall_px + static_cast<int>(push) * red_push * centre_px);
    if (speed2 < stall_speed * stall_speed || (turn != 0 && centre_px < length_px / 2)) {
        holds_ = false;
        return;
    }

    double speed = std::sqrt(speed2);
    if (turn != 0) {
        // Each frame a curve takes away the part of his velocity that points into it.
        const double curvature = turn / centre_px;
        speed /= 1 + curve_drag * (speed_ + speed) / 4 * curvature * turn;
        const double pull = speed_ * speed * curvature;
        const double frames = 2 * centre_px / (speed_ + speed);
        holds_ = holds_ && pull + gravity * middle.x > 0.01 && pull < crushing_load;
        impact_ += 0.7 * pull * std::clamp(landing_frame_ + 2 - frame_, 0.0, frames);
        if (pull > 0.6 * load_ || frame_ > load_until_frame_ + 4) {
            load_ = pull;
            load_until_frame_ = frame_ + frames;
        }
    }
    frame_ += 2 * centre_px / (speed_ + speed);
    distance_px_ += centre_px;
    speed_ = speed;
    top_speed_ = std::max(top_speed_, speed);
    level_ = after;
    lip_.at += lip_.heading.mirrored(step);
    lip_.heading.slope -= turn;
    steepest_ = std::max(steepest_, std::abs(slope()));
}

void Pen::arc(const Arc& arc) {
    if (!holds_ || !(arc.length_px >= shortest_arc_px)) return;
    holds_ = runway_.arc_count < Runway::most_arcs;
    if (!holds_) return;
    // A stub of plain line after a pad looks like a mistake, so it becomes more pad.
    const bool is_stub =
        runway_.arc_count == 1 && landing_frame_ > 0 && arc.turn_at(1) == 0 && arc.length_px < longest_stub_px;
    if (is_stub) {
        runway_.arcs[0].length_px += arc.length_px;
    } else {
        runway_.arcs[runway_.arc_count++] = arc;
    }
    const int steps = 1 + static_cast<int>(std::abs(arc.turn_at(1)) / widest_step);
    double turned_so_far = 0;
    for (int i = 1; i <= steps && holds_; ++i) {
        const double turn = arc.turn_at(static_cast<double>(i) / steps);
        slide(arc.length_px / steps, turn - turned_so_far, arc.push);
        turned_so_far = turn;
    }
}

void Pen::bend_to(double slope, double length_px, Push push) {
    if (length_px < 4 * shortest_arc_px) return;
    const double curvature = (lip_.heading.slope - slope) / (0.75 * length_px);
    arc({length_px / 4, 0, curvature, push});
    arc({length_px / 2, curvature, curvature, push});
    arc({length_px / 4, curvature, 0, push});
}

void Pen::crest(double slope, double frames, double share) {
    constexpr int pieces = 3;
    constexpr double tightest = 0.02;
    for (int i = 0; i < pieces && holds_ && lip_.heading.slope < slope - 0.01; ++i) {
        const double length_px = reach_px(frames / pieces);
        const double top_speed2 = speed_ * speed_ + 2 * gravity * length_px * std::max(0.0, level_.y + 0.15);
        const double curvature = std::min(tightest, share * gravity * level_.x / top_speed2);
        if (!(curvature > 0)) return;
        arc({std::min(length_px, (slope - lip_.heading.slope) / curvature), -curvature, -curvature});
    }
}

double Pen::reach_px(double frames) const {
    const double gain = gravity * level_.y;
    // Beyond where he would stop, the answer is a length on which he stalls.
    if (speed_ + gain * frames < 0 && frames > 0) return speed_ * frames;
    return frames * (speed_ + gain * frames / 2);
}

double Pen::clearing_frames() const {
    return (lip_.heading.hand > 0 ? centre_to_tail_px : centre_to_nose_px) / speed_ + 0.5;
}

void Pen::leave_on(double frame) {
    const double passing_frame = frame - clearing_frames();
    holds_ = holds_ && passing_frame > frame_ - 0.4;
    run_until(passing_frame);
}

Body Pen::launch() const {
    // A least-squares fit to ridden runways, good to about 0.02 radians a frame. With only its back end held up the
    // sled tips forwards, and more so straight after a landing or a hard curve.
    const double rest_frames = frame_ - load_until_frame_;
    const double rebound = rest_frames < 6 ? load_ * std::max(-0.015, 0.06 - 0.02 * rest_frames) : 0;
    const double unsettled = std::clamp((landing_frame_ + 6.3 - frame_) / 4, 0.0, 1.2);
    const double tipping = level_.x * (0.22 / speed_ - 0.005) + rebound + unsettled * landing_spin_;
    const double sag = std::max(0.0, load_ * (0.2 - 0.14 * rest_frames)) + unsettled * (0.3 - landing_tilt_) / speed_;
    const Heading& heading = lip_.heading;
    return {.centre = lip_.at - heading.mirrored(quarter_turn(level_)) * centre_height_px,
            .velocity = heading.mirrored(turned(level_, small_turn(sag))) * speed_,
            .attitude = heading.sled_attitude() + heading.hand * tipping * 2.5,
            .spin = heading.hand * tipping};
}

}  // namespace sledsong::plan
