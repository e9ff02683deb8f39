#include "coaster/classic/classic_track.hpp"

#include <algorithm>
#include <numeric>

namespace sledsong::coaster {
namespace {

constexpr double major_radius = 30;
constexpr double minor_radius = 10;

/// How far above the top he would stop: this makes him half as fast again 20 below it.
constexpr double spare_height = 16;

constexpr double most_roll_per_length = 0.2;

Axes classic_axes(Classic classic, double a) {
    const double p = classic.p;
    const double q = classic.q;
    const Vec2 once = math::direction(a);
    const Vec2 by_p = math::direction(p * a);
    const Vec2 by_q = math::direction(q * a);
    if (classic.kind == ClassicKind::loop) {
        const Vec3 at{major_radius * once.x, minor_radius * by_p.y, major_radius * by_q.y};
        const Vec3 tangent{-major_radius * once.y, minor_radius * p * by_p.x, major_radius * q * by_q.x};
        return axes_along(at, tangent, Vec3{0, major_radius, 0} - at);
    }
    if (classic.kind == ClassicKind::torus) {
        const Vec3 out{by_q.x, 0, by_q.y};
        const Vec3 normal = out * by_p.x + Vec3{0, by_p.y, 0};
        const Vec3 tangent = (Vec3{0, by_p.x, 0} - out * by_p.y) * (minor_radius * p) +
                             Vec3{-by_q.y, 0, by_q.x} * (q * (major_radius + minor_radius * by_p.x));
        return axes_along(out * major_radius + normal * minor_radius, tangent, normal);
    }
    const Vec2 half = math::direction(a / 2);
    return axes_along(Vec3{once.x, 0, once.y} * major_radius, {-once.y, 0, once.x},
                      {half.y * once.x, half.x, half.y * once.y});
}

/// With a common factor a torus knot goes over itself, and would lay its planks on one another.
Classic in_lowest_terms(Classic classic) {
    if (classic.kind == ClassicKind::mobius) return {classic.kind, 1, 1};
    const int factor = classic.kind == ClassicKind::torus ? std::gcd(classic.p, classic.q) : 1;
    return {classic.kind, classic.p / factor, classic.q / factor};
}

}  // namespace

ClassicTrack::ClassicTrack(Classic classic)
    : classic_(in_lowest_terms(classic)),
      laps_(classic.kind == ClassicKind::mobius ? 2 : 1),
      steps_per_lap_(2048 * std::max(classic_.p, classic_.q)) {
    const double stopping_height = (classic.kind == ClassicKind::mobius ? 0 : minor_radius) + spare_height;
    Vec3 from = rough_at(0).origin;
    for (int step = 1; step <= laps_ * steps_per_lap_; ++step) {
        const Vec3 to = rough_at(step).origin;
        const double speed = std::sqrt(2 * earth_gravity * (stopping_height - (from.y + to.y) / 2));
        lengths_.push_back(lengths_.back() + length(to - from));
        seconds_.push_back(seconds_.back() + length(to - from) / speed);
        from = to;
    }
    ease_rolls();
}

/// Where the rough up passes close to forward it spins. One frame that lags it and one that leads it each roll no
/// faster than the limit, and so does their mean. Elsewhere both are the rough frame itself.
void ClassicTrack::ease_rolls() {
    const std::size_t steps = lengths_.size() - 1;
    std::vector<double> spins(steps);
    Axes from = rough_at(0);
    for (std::size_t step = 0; step < steps; ++step) {
        const Axes to = rough_at(static_cast<double>(step + 1));
        spins[step] = math::angle_of({dot(from.up, to.up), -dot(from.up, to.right())});
        from = to;
    }
    const auto still_owed = [&](double owed, std::size_t step) {
        const double most = most_roll_per_length * (lengths_[step + 1] - lengths_[step]);
        return owed + spins[step] - std::clamp(owed + spins[step], -most, most);
    };
    std::vector<double> lags(steps);
    std::vector<double> leads(steps);
    for (std::size_t i = 0; i < 2 * steps; ++i) {
        const std::size_t step = i % steps;
        const std::size_t back = steps - 1 - step;
        lags[(step + 1) % steps] = still_owed(lags[step], step);
        leads[back] = still_owed(leads[(back + 1) % steps], back);
    }
    for (std::size_t step = 0; step <= steps; ++step) rolls_.push_back((leads[step % steps] - lags[step % steps]) / 2);
}

double ClassicTrack::step_of(const std::vector<double>& totals, double total) {
    total = std::isfinite(total) ? std::fmod(total, totals.back()) : 0;
    if (total < 0) total += totals.back();
    const auto after = std::upper_bound(totals.begin() + 1, totals.end() - 1, total);
    return static_cast<double>(after - totals.begin() - 1) + (total - after[-1]) / (*after - after[-1]);
}

Axes ClassicTrack::rough_at(double step) const {
    return classic_axes(classic_, math::full_turn * step / steps_per_lap_);
}

Axes ClassicTrack::at_step(double step) const {
    const std::size_t before = std::min(static_cast<std::size_t>(step), rolls_.size() - 2);
    const double share = step - static_cast<double>(before);
    const auto up_at = [this](std::size_t whole) {
        const Axes rough = rough_at(static_cast<double>(whole));
        return turned_about(rough.up, rough.forward, rolls_[whole]);
    };
    const Axes rough = rough_at(step);
    return axes_along(rough.origin, rough.forward, between(up_at(before), up_at(before + 1), share));
}

std::vector<Axes> ClassicTrack::planks() const {
    const int count = static_cast<int>(std::lround(lap_length()));
    std::vector<Axes> planks;
    planks.reserve(count);
    for (int i = 0; i < count; ++i) planks.push_back(at_length(lap_length() * i / count));
    return planks;
}

}  // namespace sledsong::coaster
