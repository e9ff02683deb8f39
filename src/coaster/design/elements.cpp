#include "coaster/design/elements.hpp"

#include <algorithm>

#include "math/trig.hpp"

namespace sledsong::coaster {
namespace {

/// A slower loop would be too small to pass itself.
constexpr double slowest_loop = 21.5;
constexpr double lift_speed = 12.5;
constexpr double most_push = 7;
/// He floats, but never leaves his seat.
constexpr double floating_g = 0.15;

/// The sine of his bank.
double lean_of(const Car& car) { return cross(car.sample().forward, car.sample().up).y; }

/// Straight on and level, with this load.
Wish upright(const Car& car, double load_g) {
    return {.load_g = load_g, .roll_rate = car.steering_at(car.sample().forward.y, 0).roll_rate};
}

/// Where the music is slow a loop is only ridden if it is asked for, and some corkscrews are helices instead.
ElementKind kind_for(const Stretch& stretch, double speed, double variety) {
    const ElementKind kind = *stretch.element;
    if (stretch.ask >= 0) return kind;
    if (kind == ElementKind::loop && speed < 17) return ElementKind::corkscrew;
    return kind == ElementKind::hairpin && variety < 0.4 ? ElementKind::helix : kind;
}

}  // namespace

Manoeuvre::Manoeuvre(const Car& car, const Stretch& stretch, double way, double next_speed, math::Random& random)
    : size_(stretch.size),
      way_(way),
      variety_(random.share()),
      entry_speed_(car.sample().speed),
      exit_speed_(next_speed) {
    kind_ = kind_for(stretch, entry_speed_, variety_);
    if (kind_ == ElementKind::drop) exit_speed_ = std::min(38.0, std::max(17 + 12 * size_, entry_speed_ + 7 * size_));
    if (kind_ != ElementKind::helix) return;
    // A helix ends well above or below where it began.
    const double wanted_m = (entry_speed_ * entry_speed_ - next_speed * next_speed) / (2 * earth_gravity);
    const double rise_m =
        std::max(random.between(10, 16), std::abs(wanted_m)) * (wanted_m > 0 && entry_speed_ > 19 ? 1 : -1);
    exit_speed_ = std::sqrt(entry_speed_ * entry_speed_ - 2 * earth_gravity * rise_m);
}

std::optional<Wish> Manoeuvre::next_wish(const Car& car, double speed, double left_seconds) {
    const auto timed = [&](Wish wish) { return left_seconds > 0 ? std::optional(wish) : std::nullopt; };
    switch (kind_) {
    case ElementKind::loop: return lined_up_ ? loop(car) : line_up(car, slowest_loop + 4 * std::max(0.0, size_ - 0.8));
    case ElementKind::corkscrew: return lined_up_ ? corkscrew(car) : line_up(car, 16);
    case ElementKind::hill: return lined_up_ ? hill(car) : line_up(car, 0);
    case ElementKind::helix: return go_round(car, math::full_turn + 0.6 * variety_);
    case ElementKind::hairpin: return go_round(car, 2.5 + 0.5 * variety_);
    case ElementKind::drop: return drop(car);
    case ElementKind::lift: return timed(lift(car));
    case ElementKind::tunnel: return timed(car.steering_at(-0.04, 0.3 * way_));
    case ElementKind::slalom:
        turned_ += step_seconds * math::full_turn / 3;
        return timed(car.steering_for(speed, way_ * std::min(1.3, 0.9 * size_) * math::direction(turned_).y));
    case ElementKind::sprint: {
        Wish wish = car.steering_at(-0.05, 0.25 * way_);
        wish.push = std::clamp(std::min(36.0, speed + 5 * size_) - car.sample().speed, 0.0, 1.0) * most_push;
        return timed(wish);
    }
    }
    return std::nullopt;
}

/// He is launched if he is too slow.
std::optional<Wish> Manoeuvre::line_up(const Car& car, double least_speed) {
    const Sample& now = car.sample();
    lined_up_ = std::abs(lean_of(car)) < 0.12 && now.speed >= least_speed;
    Wish wish = car.steering_at(0, 0);
    wish.push = now.speed < least_speed ? most_push : 0;
    return wish;
}

std::optional<Wish> Manoeuvre::loop(const Car& car) {
    turned_ += car.pitch_rate() * step_seconds;
    if (turned_ > math::pi && car.sample().up.y > 0 && car.sample().forward.y > -0.3) return std::nullopt;
    // Heavy at the bottom and light at the top gives the usual teardrop. The slow roll takes it past its own way in.
    return Wish{.load_g = 2.45 + 1.3 * car.sample().up.y, .roll_rate = way_ * (0.14 + 0.2 * variety_)};
}

std::optional<Wish> Manoeuvre::corkscrew(const Car& car) {
    // He falls as he rolls, so he is thrown upwards first.
    if (turned_ == 0 && car.sample().forward.y * car.sample().speed < 5.5) return Wish{.load_g = 2.2};
    turned_ += std::max(1e-9, std::abs(car.roll_rate()) * step_seconds);
    if (turned_ > math::full_turn - 0.5) return std::nullopt;
    return Wish{.load_g = 1.15 + 0.85 * car.sample().up.y, .roll_rate = way_ * (2.2 + 0.4 * variety_)};
}

std::optional<Wish> Manoeuvre::hill(const Car& car) {
    const double rising = car.sample().forward.y * car.sample().speed;
    const double most_rising = std::min(0.42 * entry_speed_, 8 * size_);
    if (rising > most_rising) phase_ = 1;
    if (phase_ == 1 && rising < -most_rising) return std::nullopt;
    return upright(car, phase_ == 0 ? 2.6 : floating_g);
}

std::optional<Wish> Manoeuvre::drop(const Car& car) {
    constexpr double pulling_g = 3.4;
    const Sample& now = car.sample();
    const double level = std::sqrt(1 - now.forward.y * now.forward.y);
    // At a steady load, this is his speed once he has pulled out.
    if (now.forward.y < -0.3 && now.speed * (pulling_g - level) / (pulling_g - 1) + 1.2 > exit_speed_) phase_ = 1;
    if (phase_ == 1) return now.forward.y > -0.12 ? std::nullopt : std::optional(upright(car, pulling_g));
    return upright(car, now.forward.y > -0.88 ? floating_g : level);
}

std::optional<Wish> Manoeuvre::go_round(const Car& car, double angle) {
    const Sample& now = car.sample();
    const double level = std::sqrt(1 - now.forward.y * now.forward.y);
    turned_ += car.load_g() * earth_gravity * std::abs(lean_of(car)) / (now.speed * level * level) * step_seconds;
    const double share = turned_ / angle;
    if (share >= 1) return std::nullopt;
    const double sideways_g = std::min(3.1, 1.25 * now.speed / earth_gravity);
    return car.steering_for(entry_speed_ + (exit_speed_ - entry_speed_) * std::min(1.0, share + 0.25),
                            way_ * sideways_g);
}

/// He coasts up it until the chain takes him.
Wish Manoeuvre::lift(const Car& car) const {
    const Sample& now = car.sample();
    Wish wish = car.steering_at(0.5, 0.15 * way_ * variety_);
    wish.push = std::max(0.0, earth_gravity * now.forward.y + 2 * (lift_speed - now.speed));
    return wish;
}

}  // namespace sledsong::coaster
