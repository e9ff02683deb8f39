#pragma once

#include <optional>

#include "coaster/design/car.hpp"
#include "coaster/design/programme.hpp"
#include "math/random.hpp"

namespace sledsong::coaster {

/// Flies the car through one element, a step at a time.
class Manoeuvre {
public:
    /// `way` is 1 to go rightwards and -1 to go leftwards. `next_speed` is the music's, soon after.
    Manoeuvre(const Car& car, const Stretch& stretch, double way, double next_speed, math::Random& random);

    ElementKind kind() const { return kind_; }

    /// None once it is over. `speed` is the music's, and `left_seconds` is what remains of the stretch.
    std::optional<Wish> next_wish(const Car& car, double speed, double left_seconds);

private:
    std::optional<Wish> line_up(const Car& car, double least_speed);
    std::optional<Wish> loop(const Car& car);
    std::optional<Wish> corkscrew(const Car& car);
    std::optional<Wish> hill(const Car& car);
    std::optional<Wish> drop(const Car& car);
    std::optional<Wish> go_round(const Car& car, double angle);
    Wish lift(const Car& car) const;

    ElementKind kind_;
    double size_;
    double way_;
    double variety_;  ///< From 0 to 1.
    double entry_speed_;
    double exit_speed_;
    bool lined_up_ = false;
    int phase_ = 0;
    double turned_ = 0;  ///< In radians, about the element's own axis.
};

}  // namespace sledsong::coaster
