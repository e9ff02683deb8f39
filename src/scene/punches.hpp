#pragma once

#include <vector>

#include "scene/view.hpp"
#include "scene/world.hpp"

namespace sledsong::scene {

/// The camera's jolts: it leaps towards him on a great accent, and sinks back.
class Punches {
public:
    Punches() = default;
    explicit Punches(const World& world);

    /// `rider` stays where he is in the picture.
    View punched(const View& view, Vec2 rider, double frame) const;

private:
    struct Punch {
        int frame = 0;
        double strength = 0;
    };

    std::vector<Punch> punches_;
};

}  // namespace sledsong::scene
