#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "math/vec3.hpp"
#include "stage/staging.hpp"

/// A song's coaster. Lengths are in metres, and times are ride time in seconds.
namespace sledsong::coaster {

inline constexpr double earth_gravity = 9.81;

/// Where the train's nose is at one instant. `position` is on the track, midway between the rails.
struct Sample {
    Vec3 position;
    Vec3 forward;
    Vec3 up;
    double speed = 0;
    bool is_driven = false;  ///< By a launch, a chain or brakes. Elsewhere his energy stays the same.
};

/// The train's nose strikes it as its note sounds.
struct Gate {
    double seconds = 0;
    Sample at;
    int pitch = 0;
    double strength = 0;  ///< From 0 to 1.
};

enum class ElementKind : std::uint8_t { loop, corkscrew, helix, hill, hairpin, slalom, sprint, tunnel, lift, drop };

/// About how long it takes.
double seconds_for(ElementKind kind);

struct Element {
    ElementKind kind = ElementKind::loop;
    double from_seconds = 0;
    double to_seconds = 0;
    int ask = -1;  ///< The one that asked for it.
};

/// A figure that a direction or a cue sheet wants. It becomes the element that is most like it.
struct Ask {
    CueKind kind = CueKind::loop;
    double from_seconds = 0;
    std::optional<double> to_seconds;
    double size = 1;
};

struct Design {
    static constexpr int samples_per_second = 80;

    std::vector<Sample> samples;  ///< From time 0, when he is at rest, until he is at rest again.
    std::vector<Gate> gates;
    std::vector<Element> elements;
    Choreography choreography;  ///< Its cues are the gates, and the figures that are most like the elements.
    double braking_seconds = 0;

    double duration_seconds() const { return static_cast<double>(samples.size() - 1) / samples_per_second; }

    /// Between samples too. The time is held within the ride.
    Sample at(double seconds) const;
};

/// It follows `take`, `speed`, `excitement` and the staging.
Design design_coaster(const stage::Staging& staging, const Settings& settings, std::span<const Ask> asks = {});

}  // namespace sledsong::coaster
