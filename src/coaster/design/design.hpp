#pragma once

#include <cstdint>
#include <vector>

#include "math/vec3.hpp"
#include "stage/staging.hpp"

/// A song's coaster. Lengths are in metres, and times are ride time in seconds.
namespace sledsong::coaster {

inline constexpr double earth_gravity = 9.81;

/// Where the car is at one instant. `position` is on the track, midway between the rails.
struct Sample {
    Vec3 position;
    Vec3 forward;
    Vec3 up;
    double speed = 0;
};

/// He passes through it as its note sounds.
struct Gate {
    double seconds = 0;
    Sample at;
    int pitch = 0;
    double strength = 0;  ///< From 0 to 1.
};

enum class ElementKind : std::uint8_t { loop, corkscrew, helix };

struct Element {
    ElementKind kind = ElementKind::loop;
    double from_seconds = 0;
    double to_seconds = 0;
};

struct Design {
    static constexpr int samples_per_second = 80;

    std::vector<Sample> samples;  ///< From time 0, when he is at rest, until he is at rest again.
    std::vector<Gate> gates;
    std::vector<Element> elements;
    double music_start_seconds = 0;  ///< Ride time is song time plus this.
    /// Energy is conserved from the end of the launch until the brakes.
    double launched_seconds = 0;
    double braking_seconds = 0;

    double duration_seconds() const { return static_cast<double>(samples.size() - 1) / samples_per_second; }

    /// Between samples too. The time is held within the ride.
    Sample at(double seconds) const;
};

/// It follows `take`, `speed`, `excitement` and the staging.
Design design_coaster(const stage::Staging& staging, const Settings& settings);

}  // namespace sledsong::coaster
