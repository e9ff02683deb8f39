#pragma once

#include "sledsong/line.hpp"

namespace sledsong {

enum class Program {
    web,      ///< linerider.com.
    lra,      ///< Line Rider Advanced, in which nobody remounts.
    desktop,  ///< Its successors: the Community Edition and LROverhaul.
};

enum class GridVersion { v6_0, v6_1, v6_2 };

/// The physics that a track is ridden by. The last three vary only in the `desktop` programs.
struct Rules {
    Program program = Program::web;
    GridVersion grid = GridVersion::v6_2;
    Vec2 gravity{0, 1};  ///< A factor on the usual.
    double gravity_well_px = 10;
    bool frictionless = false;

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// Whether he may climb back on after a crash, and in linerider.com by which of its rules.
enum class Remount { never, version_1, version_2 };

}  // namespace sledsong
