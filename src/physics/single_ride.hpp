#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "physics/near_lines.hpp"
#include "physics/rider.hpp"

namespace sledsong::physics {

enum class Mount { mounted, dismounting, dismounted, remounting };

/// One rider on a whole track, by any program's rules. The grid must outlive it.
class SingleRide {
public:
    SingleRide(const Grid& grid, const Rider& rider, Remount remount = Remount::never);

    /// A frame, but for the remount step.
    void advance();

    /// Once every rider has advanced. In linerider.com he may take another's sled.
    void step_remounting(std::span<SingleRide> company);

    const Rider& rider() const { return rider_; }
    Mount mount() const { return mount_; }

    /// The lines that he touched in the last frame, once each, as the grid knows them.
    std::span<const std::uint32_t> touched() const { return touched_; }

private:
    bool on_web() const { return grid_->rules().program == Program::web; }

    void relax_sticks();
    void collide();
    void test_joints();
    void come_off();

    bool bindings_hold(double endurance) const;
    bool fits(double endurance) const;
    bool finds_sled(std::span<SingleRide> company);
    void swap_sleds(SingleRide& other);
    void step_web_remounting(std::span<SingleRide> company);
    void step_desktop_remounting();
    void become(Mount mount);

    const Grid* grid_;
    Rider rider_;
    Remount remount_;
    Mount mount_ = Mount::mounted;
    int waited_frames_ = 0;
    std::array<double, sticks.size()> rests_px_{};
    NearLines near_lines_;
    std::vector<std::uint32_t> touched_;
    std::vector<bool> is_touched_;
};

/// A whole frame.
void advance_together(std::span<SingleRide> company);

}  // namespace sledsong::physics
