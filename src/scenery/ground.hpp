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

    /// Of his path over that place.
    double highest_pass_y(double x) const { return pass_ys_[column_of(x)]; }

    /// Whether `draw` found room for it there. Nothing may stand where it did not.
    bool is_drawn_at(double x) const { return drawn_[column_of(x)] && drawn_[column_of(x) + 1]; }

    /// Draws the stretches that have room under them, and keeps that room free.
    void draw(Drawing& drawing);

private:
    std::size_t column_of(double x) const;
    Vec2 corner(std::size_t column) const { return {left_x_ + column_px * static_cast<double>(column), ys_[column]}; }

    double left_x_ = 0;
    int last_frame_;
    std::vector<double> ys_;
    std::vector<double> pass_ys_;
    std::vector<int> frames_;
    std::vector<bool> drawn_;
};

/// In the order in which they are ridden.
std::vector<Ground> grounds_under(std::span<const ride::Ride> rides, math::Random random);

}  // namespace sledsong::scenery
