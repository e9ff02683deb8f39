// How a SingleRide's rider climbs back on.

#include <algorithm>
#include <utility>

#include "physics/single_ride.hpp"
#include "physics/solver.hpp"

namespace sledsong::physics {
namespace {

constexpr int tumbling_frames = 30;
constexpr int settling_frames = 3;

}  // namespace

void SingleRide::step_remounting(std::span<SingleRide> company) {
    if (remount_ == Remount::never) return;
    if (on_web()) {
        step_web_remounting(company);
    } else {
        step_desktop_remounting();
    }
}

void SingleRide::become(Mount mount) {
    mount_ = mount;
    waited_frames_ = 0;
    if (mount == Mount::remounting) rider_.seated = true;
    if (mount == Mount::dismounted) rider_.seated = false;
}

bool SingleRide::bindings_hold(double endurance) const {
    for (std::size_t i = 0; i < sticks.size(); ++i) {
        if (sticks[i].kind != StickKind::binding) continue;
        const double span_px =
            length(position_of(rider_.points[sticks[i].a]) - position_of(rider_.points[sticks[i].b]));
        if ((span_px - rests_px_[i]) / span_px * 0.5 > endurance * rests_px_[i] * 0.5) return false;
    }
    return true;
}

bool SingleRide::fits(double endurance) const {
    return bindings_hold(endurance) && !folded(rider_, shoulder, butt) && !folded(rider_, peg, tail);
}

void SingleRide::swap_sleds(SingleRide& other) {
    for (const PointName point : {peg, tail, nose, string}) std::swap(rider_.points[point], other.rider_.points[point]);
    std::swap(rider_.sled_whole, other.rider_.sled_whole);
}

bool SingleRide::finds_sled(std::span<SingleRide> company) {
    for (SingleRide& other : company) {
        if (other.remount_ == Remount::never || other.rider_.seated || !other.rider_.sled_whole) continue;
        swap_sleds(other);
        if (fits(2 * binding_endurance)) return true;
        swap_sleds(other);
    }
    return false;
}

void SingleRide::step_web_remounting(std::span<SingleRide> company) {
    const auto count = [&](bool holds, int frames, Mount next) {
        waited_frames_ = holds ? waited_frames_ + 1 : 0;
        if (waited_frames_ >= frames) become(next);
    };
    switch (mount_) {
    case Mount::mounted: return;
    case Mount::dismounting: return count(true, tumbling_frames, Mount::dismounted);
    case Mount::dismounted: return count(finds_sled(company), settling_frames, Mount::remounting);
    case Mount::remounting: return count(fits(binding_endurance), settling_frames, Mount::mounted);
    }
}

void SingleRide::step_desktop_remounting() {
    // It waits a frame longer than linerider.com.
    const auto wait = [&](bool holds, int frames, Mount next) {
        waited_frames_ = holds ? waited_frames_ + 1 : 0;
        if (waited_frames_ > frames) become(next);
    };
    if (!rider_.sled_whole) return become(Mount::dismounted);
    switch (mount_) {
    case Mount::mounted:
        if (!rider_.seated) become(Mount::dismounting);
        return;
    case Mount::dismounting: return wait(true, tumbling_frames, Mount::dismounted);
    case Mount::dismounted: return wait(bindings_hold(2 * binding_endurance), settling_frames, Mount::remounting);
    case Mount::remounting:
        if (!rider_.seated || !bindings_hold(2 * binding_endurance)) become(Mount::dismounted);
        return wait(bindings_hold(binding_endurance), settling_frames, Mount::mounted);
    }
}

}  // namespace sledsong::physics
