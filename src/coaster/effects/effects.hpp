#pragma once

#include <functional>

#include "coaster/country/country.hpp"
#include "coaster/glows.hpp"

/// What comes and goes with the music, or with the time.
namespace sledsong::coaster {

/// All that one picture's effects are made from.
struct Instant {
    View& view;
    const Country& country;
    const Hour& hour;
    double frame = 0;
    Glows glows;
    Glows sky;
    double sun_angle = 0;  ///< On the map.
    double revealed = 0;   ///< From 0 to 1, as the camera rises at the end.
    /// The angle on the map at which the camera looks on another frame.
    std::function<double(double frame)> facing_at;

    const Journey& journey() const { return country.journey; }
    const scene::Pulse& pulse() const { return journey().playing.pulse; }
    const theme::Style& style() const { return hour.theme->style; }
    double seconds() const { return frame / frames_per_second; }
    bool may_move() const { return !country.almanac.look().reduced_motion; }
    double bass() const { return may_move() ? pulse().bass_at(frame) : 0; }

    /// The place in the sky at an angle on the map and one above the horizon. A 100th of a radian is 1 there.
    Vec3 in_sky(double angle, double rise) const {
        const Vec2 up = math::direction(rise);
        return view.camera.position + at_height(math::direction(angle) * up.x, up.y) * 100;
    }

    /// Those from one time to another.
    std::span<const Strike> strikes_between(double from_seconds, double to_seconds) const {
        const std::vector<Strike>& all = journey().strikes;
        return {std::ranges::lower_bound(all, from_seconds, {}, &Strike::seconds),
                std::ranges::upper_bound(all, to_seconds + 1e-6, {}, &Strike::seconds)};
    }
};

/// The theme's sun, moon, stars, aurora, fireworks and staves, and the glare round the sun.
void add_heavens(Instant& instant);

/// Snow and rain. `rush` is the camera's velocity, in metres a second.
void add_weather(Instant& instant, Vec3 rush);

/// The notes that he does not strike.
void add_other_notes(Instant& instant);

/// The flash, ring, beams and sparks of each note that he does, and its light on the land.
void add_strikes(Instant& instant);

/// A ribbon where each rider has been, and dots where the first is going.
void add_trails(Instant& instant);

/// The whole ride as a coloured line, for a picture from so far away that its track would vanish.
void add_whole_way(Instant& instant, double opacity);

}  // namespace sledsong::coaster
