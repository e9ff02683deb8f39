#include "coaster/effects/effects.hpp"
#include "scene/easing.hpp"

namespace sledsong::coaster {
namespace {

constexpr double longest_show_seconds = 0.6;
constexpr double quickest_show_seconds = 0.3;

/// They fly on with him, so that they are seen when the note's place is behind.
void add_sparks(Instant& instant, const Strike& strike, Vec3 from, double age, Colour colour) {
    math::Random random(static_cast<std::uint64_t>(1000 * strike.seconds));
    const int count = static_cast<int>(instant.style().sparks * (14 + 14 * strike.strength));
    for (int spark = 0; spark < count; ++spark) {
        const Vec3 fling =
            strike.at.along({3.4 * random.between(-1, 1), random.between(0.2, 2.6), random.between(-0.5, 5.5)});
        const Vec3 at = from + fling * scene::ease_out(-0.05, 1, age);
        const double size_m =
            random.between(0.035, 0.085) * scene::ease(1, 0.3, age) * instant.glows.clear_of_eye(at, 4);
        const Colour own = spark % 3 == 0 && instant.hour.palette.is_dark() ? mix(colour, rgb(0xffffff), 0.7) : colour;
        instant.glows.streak({at, size_m, own}, {at - fling * (0.16 * (1 - age)), 0.2 * size_m, faded(own, 0.3)}, 1);
        instant.glows.disc(at, size_m, own, 1);
    }
}

void add_beams(Instant& instant, const Strike& strike, double age, Colour colour) {
    for (const double side : {-1.0, 1.0}) {
        const Vec3 foot = strike.at.at(side * 0.9, 0, 0.5);
        const double opacity = instant.style().beams * scene::ease(1, 0.2, age) * instant.glows.clear_of_eye(foot, 5);
        const Vec3 top = foot + strike.at.up * ((4 + 7 * strike.strength) * scene::ease_out(-0.25, 0.5, age));
        const double half_m = scene::mix(0.12, 0.3, strike.boldness());
        instant.glows.streak({foot, half_m, faded(colour, 0.9 * opacity)}, {top, 0.7 * half_m, faded(colour, 0)});
    }
}

void add_strike(Instant& instant, const Strike& strike, double age) {
    const Colour colour = instant.hour.palette.of_pitch(strike.hue);
    const double bloom = std::min(1.0, instant.style().bloom);
    const double size = scene::mix(0.32, 1, strike.boldness());
    const double left = scene::ease(1, 0, age);
    const double spread = scene::ease_out(0, 1, age);
    const Vec3 gone = strike.velocity * (instant.seconds() - strike.seconds);
    if (strike.gate_m > 0) {
        // The gate bursts outwards, and is thrown ahead.
        const Axes hoop{strike.at.origin + gone * 1.05, strike.at.forward, strike.at.up};
        const double radius_m = strike.gate_m * (1 + 0.9 * spread);
        instant.glows.ring(hoop, radius_m, 0.12 * size * left, faded(colour, 2 * left), 1);
        instant.glows.ring(hoop, radius_m, 0.6 * size * size, faded(colour, 0.8 * left * bloom));
    } else {
        const Axes flat{strike.at.at(0, 0.08, 0), strike.at.up, strike.at.forward};
        instant.glows.ring(flat, 1.3 + (1.6 + 1.6 * strike.strength) * spread, 0.12 * size * left,
                           faded(colour, scene::mix(0.4, 1, instant.glows.clear_of_eye(flat.origin, 5))), 1);
        add_beams(instant, strike, age, colour);
    }
    const Vec3 flare = strike.at.origin + gone * 0.8;
    instant.glows.disc(flare,
                       size * (1.3 + 1.1 * strike.strength) * scene::ramp(0, 6, instant.glows.distance_to(flare)),
                       faded(colour, bloom * left * left));
    add_sparks(instant, strike, strike.at.origin + gone * 0.88, age, colour);
}

/// From far off a pad is less than a pixel, but its glow is seen.
void add_beacons(Instant& instant) {
    const double now = instant.seconds();
    for (const Strike& strike : instant.strikes_between(now - 9, now + 9)) {
        const double distance_m = instant.glows.distance_to(strike.at.origin);
        if (strike.gate_m > 0 && strike.seconds <= now) continue;
        const double opacity = (strike.seconds > now ? 0.6 * scene::ramp(9, 6, strike.seconds - now) : 0.9) *
                               scene::ease(8, 30, distance_m) * std::min(1.0, instant.style().bloom);
        instant.glows.disc(strike.at.at(0, 0.2, 0), 1.5 + 0.007 * distance_m,
                           faded(instant.hour.palette.of_pitch(strike.hue), opacity));
    }
}

}  // namespace

void add_strikes(Instant& instant) {
    constexpr double lamp_seconds = 0.9;
    const double now = instant.seconds();
    add_beacons(instant);
    for (const Strike& strike : instant.strikes_between(now - longest_show_seconds, now)) {
        // The same show, played faster where hits are quick.
        const double age =
            (now - strike.seconds) / scene::mix(quickest_show_seconds, longest_show_seconds, strike.leisure);
        if (age < 1) add_strike(instant, strike, std::max(age, 0.0));
    }
    const std::span<const Strike> lately = instant.strikes_between(now - lamp_seconds, now);
    std::vector<Lamp>& lamps = instant.view.light.lamps;
    for (const Strike& strike : lately.last(std::min(lately.size(), most_lamps))) {
        const double age = (now - strike.seconds) / scene::mix(0.45, lamp_seconds, strike.leisure);
        const double strength =
            std::min(1.0, instant.style().bloom) * scene::mix(0.33, 0.8, strike.boldness()) * scene::ease(1, 0, age);
        lamps.push_back({strike.at.origin + strike.velocity * (0.2 + 0.5 * (now - strike.seconds)),
                         faded(instant.hour.palette.of_pitch(strike.hue), strength),
                         instant.may_move() ? 3 + 19 * scene::ease_out(0, 1.3, age) : -9, strike.boldness()});
    }
}

}  // namespace sledsong::coaster
