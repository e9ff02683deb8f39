#include "scenery/scenery.hpp"

#include <algorithm>
#include <ranges>

#include "scenery/landscape.hpp"
#include "scenery/signs.hpp"
#include "scenery/supports.hpp"

namespace sledsong::scenery {

Scenery draw_scenery(const Track& track, std::span<const double> energy_by_frame, int take) {
    // Past this, the landscape is thinned so that the track stays within the limit on lines.
    constexpr double richest_frames = 30 * 60 * frames_per_second;
    const std::vector<ride::Ride> rides = ride::ride_track(track);
    const math::Random random(take);
    std::vector<Ground> grounds = grounds_under(rides, random.branch(0));

    Drawing drawing(track, rides);
    // The last comes first, since the finish stands on it.
    for (Ground& ground : std::views::reverse(grounds)) ground.draw(drawing);
    draw_title(drawing, track.label, track.riders.front().position);
    draw_finish(drawing, rides.front(), grounds.back());
    draw_supports(drawing, track, rides, grounds);
    for (const Ground& ground : grounds) {
        draw_landscape(drawing, ground, energy_by_frame, std::min(1.0, richest_frames / track.duration_frames),
                       random.branch(1 + ground.last_frame()));
    }
    return std::move(drawing).finish();
}

}  // namespace sledsong::scenery
