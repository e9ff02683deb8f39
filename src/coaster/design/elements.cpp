#include "coaster/design/elements.hpp"

#include <algorithm>

#include "math/trig.hpp"

namespace sledsong::coaster {
namespace {

/// A slower loop would be too small to pass itself.
constexpr double slowest_loop = 21;

ElementKind kind_for(double speed, bool climax, math::Random& random) {
    if (speed >= slowest_loop && (climax || random.chance(0.3))) return ElementKind::loop;
    return climax || random.chance(0.55) ? ElementKind::corkscrew : ElementKind::helix;
}

/// The sine of his bank.
double lean_of(const Car& car) { return cross(car.sample().forward, car.sample().up).y; }

}  // namespace

Manoeuvre::Manoeuvre(const Car& car, double way, double next_speed, bool climax, math::Random& random)
    : kind_(kind_for(car.sample().speed, climax, random)),
      way_(way),
      variety_(random.share()),
      entry_speed_(car.sample().speed) {
    // A helix ends well above or below where it began.
    const double wanted_m = (entry_speed_ * entry_speed_ - next_speed * next_speed) / (2 * earth_gravity);
    const double rise_m =
        std::max(random.between(9, 12), std::abs(wanted_m)) * (wanted_m > 0 && entry_speed_ > 19 ? 1 : -1);
    exit_speed_ = std::sqrt(entry_speed_ * entry_speed_ - 2 * earth_gravity * rise_m);
}

std::optional<Wish> Manoeuvre::next_wish(const Car& car) {
    if (kind_ == ElementKind::helix) return helix(car);
    lined_up_ = lined_up_ || std::abs(lean_of(car)) < 0.12;
    if (!lined_up_) return car.steering_for(entry_speed_, 0);
    return kind_ == ElementKind::loop ? loop(car) : corkscrew(car);
}

std::optional<Wish> Manoeuvre::loop(const Car& car) {
    turned_ += car.pitch_rate() * step_seconds;
    if (turned_ > math::pi && car.sample().up.y > 0 && car.sample().forward.y > -0.3) return std::nullopt;
    // Heavy at the bottom and light at the top gives the usual teardrop. The slow roll takes it past its own way in.
    return Wish{.load_g = 2.45 + 1.3 * car.sample().up.y, .roll_rate = way_ * (0.1 + 0.14 * variety_)};
}

std::optional<Wish> Manoeuvre::corkscrew(const Car& car) {
    // He falls as he rolls, so he is thrown upwards first.
    if (turned_ == 0 && car.sample().forward.y * car.sample().speed < 5.5) return Wish{.load_g = 2.2};
    turned_ += std::max(1e-9, std::abs(car.roll_rate()) * step_seconds);
    if (turned_ > math::full_turn - 0.5) return std::nullopt;
    return Wish{.load_g = 1.15 + 0.85 * car.sample().up.y, .roll_rate = way_ * (2.2 + 0.4 * variety_)};
}

std::optional<Wish> Manoeuvre::helix(const Car& car) {
    const Sample& now = car.sample();
    const double level = std::sqrt(1 - now.forward.y * now.forward.y);
    turned_ += car.load_g() * earth_gravity * std::abs(lean_of(car)) / (now.speed * level * level) * step_seconds;
    const double share = turned_ / (math::full_turn + 0.6 * variety_);
    if (share >= 1) return std::nullopt;
    const double sideways_g = std::min(3.1, 1.25 * now.speed / earth_gravity);
    return car.steering_for(entry_speed_ + (exit_speed_ - entry_speed_) * std::min(1.0, share + 0.25),
                            way_ * sideways_g);
}

}  // namespace sledsong::coaster
