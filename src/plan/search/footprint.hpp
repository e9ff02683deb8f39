#pragma once

#include <array>
#include <vector>

#include "physics/surface.hpp"
#include "physics/wide/wide_ride.hpp"

namespace sledsong::plan {

/// Everywhere that his points were tested against lines during one step. A line that could not have been touched
/// anywhere in it changes no bit of that step, so steps can be ridden apart and then joined.
class Footprint {
public:
    void add_frame(const physics::WideRide& ride, std::size_t lane);

    void clear() {
        bounds_ = {};
        boxes_.clear();
        sweeps_.clear();
    }

    const Box& bounds() const { return bounds_; }
    int frame_count() const { return static_cast<int>(boxes_.size()); }

    Vec2 middle_on(int frame) const { return box_on(frame).centre(); }

    /// Whether the line, or any boost under it, could have caught him. It errs towards yes.
    bool disturbed_by(const physics::Surface& surface) const;

    /// The same by his whole box on each frame, which errs further.
    bool may_be_disturbed_by(const physics::Surface& surface) const;

    /// They are most of a long song's memory. Only `disturbed_by` needs them.
    void forget_points() { sweeps_ = std::vector<Sweeps>(); }

    /// Whether he would be drawn across the line, even if he passes from behind.
    bool brushes(const physics::Surface& surface) const;

private:
    /// Floats from `origin_` halve the memory of a long song.
    struct Sweep {
        float x, y, half_width, half_height, velocity_x, velocity_y;
    };
    using Sweeps = std::array<Sweep, physics::point_count>;

    Box box_on(int frame) const;

    Vec2 origin_;
    Box bounds_;
    std::vector<std::array<float, 4>> boxes_;  ///< Left, top, right and bottom.
    std::vector<Sweeps> sweeps_;
};

}  // namespace sledsong::plan
