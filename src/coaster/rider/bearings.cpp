#include "coaster/rider/bearings.hpp"

#include "coaster/journey.hpp"
#include "ride/loops.hpp"
#include "scene/motion.hpp"

namespace sledsong::coaster {

std::vector<Bearing> bearings_of(const ride::Ride& ride) {
    constexpr int least_turn_frames = 40;
    constexpr double least_turn_px = 60;
    constexpr int most_loop_frames = 200;
    const int count = static_cast<int>(ride.frames.size());
    std::vector<Vec2> velocities(count);
    // Once he is off the sled, his body goes its own way.
    for (int frame = 0; frame < count; ++frame)
        velocities[frame] = ride.frames[frame].off_sled ? scene::velocity_at(ride, frame) : ride.frames[frame].velocity;
    velocities = steadied(velocities, 1);

    std::vector<Bearing> bearings(count);
    double sense = velocities.front().x < 0 ? -1 : 1;
    for (int first = 0; first < count;) {
        int end = first;
        double back_px = 0;
        for (; end < count && velocities[end].x * sense < 0; ++end) back_px -= velocities[end].x * sense;
        const int frames = end - first;
        const bool looping =
            frames > 0 && frames < most_loop_frames && end < count && velocities[first].y < 0 &&
            velocities[end].y > 0 &&
            ride::count_loops(ride.frames, std::max(0, first - 2 * frames), std::min(count - 1, end + 2 * frames)) > 0;
        if (!looping && frames >= least_turn_frames && back_px >= least_turn_px) sense = -sense;
        end = std::max(end, first + 1);
        std::fill(bearings.begin() + first, bearings.begin() + end, Bearing{sense, looping});
        first = end;
    }
    return bearings;
}

}  // namespace sledsong::coaster
