#pragma once

#include <array>
#include <vector>

#include "physics/surface.hpp"
#include "physics/wide/wide_ride.hpp"

namespace sledsong::plan {

/// Everywhere that his points were tested against lines during one leg. A line that could not have been touched
/// anywhere in it changes no bit of that leg, so legs can be ridden apart and then joined.
class Wake {
public:
    void add_frame(const physics::WideRide& ride, std::size_t lane);

    void clear() {
        bounds_ = {};
        frames_.clear();
    }

    const Box& bounds() const { return bounds_; }
    int frame_count() const { return static_cast<int>(frames_.size()); }

    /// Whether the line could have caught him. It errs towards yes.
    bool disturbed_by(const physics::Surface& surface) const;

    /// Whether he would be drawn across the line, from frame `first` up to `end`, even if he passes from behind.
    bool brushes(const physics::Surface& surface, int first, int end) const;

private:
    /// Floats from `origin_` halve the memory of a long song.
    struct Sweep {
        float x, y, half_width, half_height, velocity_x, velocity_y;
    };
    struct Frame {
        Box bounds;
        std::array<Sweep, physics::point_count> sweeps;
    };

    Vec2 origin_;
    Box bounds_;
    std::vector<Frame> frames_;
};

}  // namespace sledsong::plan
