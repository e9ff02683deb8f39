#pragma once

#include <optional>

#include "coaster/design/car.hpp"
#include "math/random.hpp"

namespace sledsong::coaster {

/// Flies the car through one element, a step at a time.
class Manoeuvre {
public:
    /// Of a kind that suits his speed. `way` is 1 to go rightwards and -1 to go leftwards. `next_speed` is the music's,
    /// soon after.
    Manoeuvre(const Car& car, double way, double next_speed, bool climax, math::Random& random);

    ElementKind kind() const { return kind_; }

    /// None once it is over.
    std::optional<Wish> next_wish(const Car& car);

private:
    std::optional<Wish> loop(const Car& car);
    std::optional<Wish> corkscrew(const Car& car);
    std::optional<Wish> helix(const Car& car);

    ElementKind kind_;
    double way_;
    double variety_;  ///< From 0 to 1.
    double entry_speed_;
    double exit_speed_;
    bool lined_up_ = false;
    double turned_ = 0;  ///< In radians, about the element's own axis.
};

}  // namespace sledsong::coaster
