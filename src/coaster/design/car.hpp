#pragma once

#include "coaster/design/design.hpp"

namespace sledsong::coaster {

inline constexpr double step_seconds = 1.0 / Design::samples_per_second;

/// What the track is to do to him just now.
struct Wish {
    double load_g = 1;     ///< Pressing him into his seat.
    double roll_rate = 0;  ///< Radians a second; positive drops his right side.
    double push = 0;       ///< Of a chain or a launch, in metres a second each second.
};

/// The track is whatever path this car takes. The rails press only along its own up, so there is no sideways
/// force, and its speed follows from its height and from what has driven it.
class Car {
public:
    explicit Car(const Sample& start);

    /// The load and the roll ease towards the wish, so that there is no jolt.
    void advance(Wish wish);

    /// What brings him towards `speed` by changing his height, while he turns at `sideways_g` to his right.
    Wish steering_for(double speed, double sideways_g) const;

    /// The same, towards a slope with this sine.
    Wish steering_at(double sine, double sideways_g) const;

    const Sample& sample() const { return sample_; }
    double load_g() const { return wish_.load_g; }
    double roll_rate() const { return wish_.roll_rate; }
    /// How fast his nose is rising, as he feels it, in radians a second.
    double pitch_rate() const;

private:
    Sample sample_;
    double top_y_;  ///< Where he would stand still.
    Wish wish_;
};

}  // namespace sledsong::coaster
