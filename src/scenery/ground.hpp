#pragma once

#include "math/random.hpp"
#include "scenery/drawing.hpp"

namespace sledsong::scenery {

/// The land under one stretch of the ride, from a turnaround to the next.
class Ground {
public:
    static constexpr double column_px = 12;

    Ground(std::span<const ride::Ride> rides, int first_frame, int last_frame, math::Random random);

    double left_x() const { return left_x_; }
    double right_x() const { return left_x_ + column_px * static_cast<double>(ys_.size() - 1); }
    int last_frame() const { return last_frame_; }

    Vec2 at(double x) const;

    /// When he passes over that place.
    int frame_at(double x) const { return frames_[column_of(x)]; }

    Stroke outline() const;

private:
    std::size_t column_of(double x) const;

    double left_x_ = 0;
    int last_frame_;
    std::vector<double> ys_;
    std::vector<int> frames_;
};

/// In the order in which they are ridden.
std::vector<Ground> grounds_under(std::span<const ride::Ride> rides, math::Random random);

}  // namespace sledsong::scenery
