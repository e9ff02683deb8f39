#include "coaster/design/car.hpp"

#include <algorithm>

#include "coaster/axes.hpp"

namespace sledsong::coaster {
namespace {

constexpr double easing_per_second = 7;
/// Of the push, in metres a second each second, each second.
constexpr double most_jerk = 30;
constexpr double steepest_sine = 0.7;

/// The part of `vector` that lies across the unit vector `axis`.
Vec3 across(Vec3 vector, Vec3 axis) { return vector - axis * dot(vector, axis); }

}  // namespace

Car::Car(const Sample& start)
    : sample_(start), top_y_(start.position.y + start.speed * start.speed / (2 * earth_gravity)) {}

double Car::pitch_rate() const { return earth_gravity * (wish_.load_g - sample_.up.y) / sample_.speed; }

void Car::advance(Wish wish) {
    wish_.load_g += (wish.load_g - wish_.load_g) * (easing_per_second * step_seconds);
    wish_.roll_rate += (wish.roll_rate - wish_.roll_rate) * (easing_per_second * step_seconds);
    wish_.push += std::clamp(wish.push - wish_.push, -most_jerk * step_seconds, most_jerk * step_seconds);
    const Sample before = sample_;
    const Vec3 pull = (before.up * wish_.load_g - across(upwards, before.forward)) * earth_gravity;
    sample_.forward = normalised(before.forward + pull * (step_seconds / before.speed));

    const Vec3 up = normalised(across(before.up, sample_.forward));
    const Vec2 roll = math::direction(wish_.roll_rate * step_seconds);
    sample_.up = up * roll.x + cross(sample_.forward, up) * roll.y;

    const Vec3 way = normalised(before.forward + sample_.forward);
    const double step_m = (before.speed + (wish_.push - earth_gravity * way.y) * step_seconds / 2) * step_seconds;
    sample_.position += way * step_m;
    sample_.is_driven = wish_.push > 0;
    top_y_ += wish_.push * step_m / earth_gravity;
    sample_.speed = std::sqrt(std::max(1.0, 2 * earth_gravity * (top_y_ - sample_.position.y)));
}

Wish Car::steering_for(double speed, double sideways_g) const {
    const double climb_m = (sample_.speed * sample_.speed - speed * speed) / (2 * earth_gravity);
    return steering_at(std::clamp(0.95 * climb_m / sample_.speed, -steepest_sine, steepest_sine), sideways_g);
}

Wish Car::steering_at(double sine, double sideways_g) const {
    const Vec3 forward = sample_.forward;
    const Vec3 level_up = normalised(across(upwards, forward));
    const double lifting_g = level_up.y + 2.4 * (sine - forward.y) * sample_.speed / earth_gravity;

    // Some load is kept, or there would be no telling which way to bank.
    const Vec3 felt = level_up * std::clamp(lifting_g, 0.3, 2.6) + cross(forward, level_up) * sideways_g;
    const double bank_error = math::angle_of({dot(felt, sample_.up), dot(felt, cross(forward, sample_.up))});
    return {.load_g = std::clamp(dot(felt, sample_.up), 0.1, 3.8),
            .roll_rate = std::clamp(2.4 * bank_error, -1.6, 1.6)};
}

}  // namespace sledsong::coaster
