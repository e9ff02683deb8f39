#pragma once

#include <span>
#include <vector>

#include "ride/ride.hpp"
#include "scene/curves.hpp"

namespace sledsong::scene {

/// The stroke of one hit, and how its light spreads. Distances run from the end at which he comes.
class Pad {
public:
    /// A stroke up to this long is a dash, which lights all at once.
    static constexpr double dash_px = 48;

    Pad() = default;

    /// `places` are those of its lines. He strikes it on the first of `frames`; by their end it is all lit.
    Pad(std::span<const Line> lines, std::span<const std::uint32_t> places, std::span<const ride::Frame> frames);

    std::span<const Curve> curves() const { return curves_; }
    std::vector<Curve> between(double from_px, double to_px) const;
    double length_px() const { return length_px_; }

    /// So many frames after the hit.
    double lit_px(double age_frames) const;

    /// How long the light takes to reach the far end: 0 for a dash.
    int slide_frames() const { return static_cast<int>(lit_px_.size()); }

private:
    void follow(std::span<const ride::Frame> frames);

    std::vector<Curve> curves_;
    bool backwards_ = false;  ///< He goes against the curves' heading.
    double length_px_ = 0;
    std::vector<double> lit_px_;  ///< On each frame of the slide.
};

}  // namespace sledsong::scene
