#include "scenery/scenery.hpp"

#include <algorithm>

#include "scenery/landscape.hpp"
#include "scenery/note_marks.hpp"
#include "scenery/signs.hpp"
#include "scenery/supports.hpp"

namespace sledsong::scenery {

Scenery draw_scenery(const Track& track, const Choreography& choreography, const OutlineSource& outlines) {
    // Past this, the landscape is thinned so that the track stays within the limit on lines.
    constexpr double richest_frames = 30 * 60 * frames_per_second;
    const std::vector<ride::Ride> rides = ride::ride_track(track, ride::Detail::poses);
    const Obstacles obstacles(track.lines, rides);
    Grounds grounds(rides);
    Letterer letterer(outlines);

    Drawing drawing(track, rides);
    for (Ground& ground : grounds.all()) ground.draw(drawing, obstacles);
    draw_title(drawing, letterer, track);
    draw_words(drawing, letterer, choreography, rides);
    draw_finish(drawing, rides.front(), grounds.under(rides.front().frames.back().centre));
    draw_supports(drawing, track, rides, grounds, obstacles);
    draw_note_marks(drawing, choreography, rides.front(), grounds);
    math::Random random(choreography.settings.take);
    for (const Ground& ground : grounds.all()) {
        draw_landscape(drawing, ground, choreography.music.intensity_percents,
                       std::min(1.0, richest_frames / track.duration_frames), math::Random(random.next()));
    }
    Scenery scenery = std::move(drawing).finish();
    scenery.missing_letters = letterer.missing();
    return scenery;
}

}  // namespace sledsong::scenery
