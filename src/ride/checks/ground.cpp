#include <algorithm>

#include "math/trig.hpp"
#include "ride/checks/checks.hpp"

namespace sledsong::ride::checks {
namespace {

constexpr int least_tube_frames = 20;
constexpr double head_px = 6;  ///< Above his centre.
constexpr double most_headroom_px = 36;
constexpr int least_hills_frames = 60;
constexpr int longest_bounce_frames = 3;
constexpr double least_hill_px = 8;

/// Over his head is square to the sled, however it is tilted.
bool under_roof(const Frame& frame, const physics::Grid& grid) {
    constexpr double reach_px = head_px + most_headroom_px;
    const Vec2 up = -quarter_turn(math::direction(frame.sled_angle));
    std::vector<std::uint32_t> near;
    for (const double share : {0.2, 0.5, 0.8}) {
        grid.append_around(physics::cell_of(frame.centre + up * (share * reach_px)), near);
    }
    return std::ranges::any_of(near, [&](std::uint32_t line) {
        const physics::Surface roof = grid.surface(line);
        if (dot(up, {roof.normal_x, roof.normal_y}) <= 0) return false;
        const Vec2 start = Vec2{roof.x, roof.y} - frame.centre;
        const Vec2 span{roof.dx, roof.dy};
        const double height_px = cross(start, span) / cross(up, span);
        const double along = cross(start, up) / cross(up, span);
        return height_px > 0 && height_px <= reach_px && along >= 0 && along <= 1;
    });
}

/// A stay on the ground, as far as it has gone.
struct Roll {
    int first_frame = 0;
    int last_frame = 0;
    Box path;
    bool climbed = false;
    bool descended = false;
};

}  // namespace

bool tube(const Passage& passage) {
    int roofed_frames = 0;
    for (const Frame& frame : passage.frames) {
        roofed_frames = under_roof(frame, *passage.grid) ? roofed_frames + 1 : 0;
        if (roofed_frames == least_tube_frames) return true;
    }
    return false;
}

bool hills(const Passage& passage) {
    std::optional<Roll> roll;
    for (int i = 0; i < std::ssize(passage.frames); ++i) {
        const Frame& frame = passage.frames[i];
        if (!frame.touching) continue;
        if (!roll || i - roll->last_frame - 1 > longest_bounce_frames) roll = Roll{.first_frame = i};
        roll->last_frame = i;
        roll->path.include(frame.centre);
        roll->climbed = roll->climbed || roll->path.high.y - frame.centre.y >= least_hill_px;
        roll->descended = roll->descended || frame.centre.y - roll->path.low.y >= least_hill_px;
        if (roll->climbed && roll->descended && i + 1 - roll->first_frame >= least_hills_frames) return true;
    }
    return false;
}

}  // namespace sledsong::ride::checks
