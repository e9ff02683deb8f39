#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "physics/wide/course.hpp"
#include "physics/wide/riders.hpp"

namespace sledsong::physics {

using math::lane_count;
using math::LaneBits;
using math::LaneValues;

/// The lines that one point of each rider might touch, in the order of testing, side by side for the kernel. A lane's
/// list leaves out only lines that cannot be touched while the point stays in its cell and near its anchor.
struct Shortlist {
    static constexpr double reach_px = 1.25;
    static constexpr std::size_t capacity = 12;

    struct Entry {
        SurfaceOf<LaneValues> surface;
        LaneValues line;
    };

    LaneValues anchor_x, anchor_y;
    LaneValues cell_left, cell_right, cell_top, cell_bottom;  ///< Not used in a lane with an empty list.
    LaneValues length;
    std::size_t longest;
    LaneBits listed;      ///< The lanes whose lists are not empty.
    LaneBits overflowed;  ///< The lanes whose lists did not fit.
    std::array<Entry, capacity> entries;
};

/// The corners of a box that holds every place where a point was tested during the frame.
struct LaneSweep {
    LaneValues left, right, top, bottom;
};

/// What the kernel, which is built once for each kind of processor, shares with the code that serves single lanes.
struct Batch : Riders<double> {
    static constexpr double no_line = 1e9;

    LaneValues lowest_line_touched;
    std::array<Shortlist, point_count> shortlists;
    bool keeps_sweeps;
    std::array<LaneSweep, point_count> sweeps;

    std::array<Course, lane_count> courses;
    std::vector<std::uint32_t> near, tests;

    /// Fills the emptied shortlists, from `points`.
    void list_all();

    /// Lists one point's lines anew where it has strayed.
    void relist(std::size_t point, LaneBits lanes);

    /// Takes a point's turn again from `before`, against all the lines of its cells, and puts the result in `points`.
    void collide_fully(std::size_t point, LaneBits lanes, const PointOf<LaneValues>& before);
};

}  // namespace sledsong::physics
