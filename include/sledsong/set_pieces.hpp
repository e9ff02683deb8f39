#pragma once

/// The one list of set pieces and figures. A row gives the identifier, the name in a saved track, and the words for one
/// and for several. `CueKind`, the names and the tables of checks and figures follow from it.
/// A new row goes at the end, so that each kind keeps its value.
#define SLEDSONG_SET_PIECES(ROW)                                   \
    ROW(loop, "loop", "loop", "loops")                             \
    ROW(arc, "arc", "arc", "arcs")                                 \
    ROW(flip, "flip", "flip", "flips")                             \
    ROW(ceiling, "ceiling", "ceiling hit", "ceiling hits")         \
    ROW(zigzag, "zigzag", "zigzag", "zigzags")                     \
    ROW(wall, "wall", "wall hit", "wall hits")                     \
    ROW(turnaround, "turnaround", "turnaround", "turnarounds")     \
    ROW(tube, "tube", "tunnel", "tunnels")                         \
    ROW(stairs, "stairs", "staircase", "staircases")               \
    ROW(slam, "slam", "slam", "slams")                             \
    ROW(fall, "fall", "fall", "falls")                             \
    ROW(hills, "hills", "range of hills", "ranges of hills")       \
    ROW(contour, "contour", "contour", "contours")                 \
    ROW(climb, "climb", "climb", "climbs")                         \
    ROW(plunge, "plunge", "plunge", "plunges")                     \
    ROW(swoops, "swoops", "run of swoops", "runs of swoops")       \
    ROW(peaks, "peaks", "range of peaks", "ranges of peaks")       \
    ROW(double_loop, "double-loop", "double loop", "double loops") \
    ROW(coil, "coil", "coil", "coils")                             \
    ROW(spiral, "spiral", "spiral", "spirals")                     \
    ROW(pendulum, "pendulum", "pendulum", "pendulums")             \
    ROW(switchback, "switchback", "switchback", "switchbacks")     \
    ROW(sprint, "sprint", "sprint", "sprints")
