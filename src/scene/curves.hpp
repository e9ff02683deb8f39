#pragma once

#include <optional>
#include <span>
#include <vector>

#include "math/box.hpp"

namespace sledsong::scene {

/// One end of a curve.
struct CurveEnd {
    Vec2 at;
    Vec2 heading;  ///< A unit vector along the curve.
    Vec2 inward;   ///< Moves the curve one pixel into its solid side, and keeps it joined to its neighbour.
};

/// A line, bent just enough to meet its neighbours smoothly. It runs so that its solid side is a quarter turn
/// clockwise from its heading: a flipped line is reversed.
struct Curve {
    CurveEnd from;
    CurveEnd to;
    double along_px = 0;     ///< From the start of its chain.
    std::uint32_t line = 0;  ///< Its line's place in the track.
    bool joined = false;     ///< It carries on from the curve before it.
    bool straight = true;
};

/// Links lines that meet end to start into chains, whatever their order. Lines of no length are left out.
std::vector<Curve> curves_of(std::span<const Line> lines);

inline double length_of(const Curve& curve) { return length(curve.to.at - curve.from.at); }

/// The part of one chain that lies between two distances from its start.
std::vector<Curve> curves_between(std::span<const Curve> chain, double from_px, double to_px);

/// From 0 at the start of a line to 1 at its end.
struct Portion {
    double from = 0;
    double to = 1;
};

std::optional<Portion> portion_within(Vec2 from, Vec2 to, const Box& box);

}  // namespace sledsong::scene
