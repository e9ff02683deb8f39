#include "pipeline/kept_ride.hpp"

#include <algorithm>
#include <set>

#include "pipeline/pitch_layers.hpp"
#include "scene/own_scenery.hpp"

namespace sledsong::pipeline {

std::optional<plan::Plan> whole_ride_of(const std::optional<Retake>& retake, const stage::Staging& staging,
                                        int riders) {
    if (!retake || retake->kept_frame < retake->earlier.duration_frames) return std::nullopt;
    const Track& earlier = retake->earlier;
    const std::optional<Choreography>& was = earlier.choreography;
    if (!was || was->music_start_seconds != staging.music_start_seconds || std::ssize(earlier.riders) != riders)
        return std::nullopt;
    plan::Plan plan{.riders = earlier.riders,
                    .lines = earlier.lines,
                    .cues = was->cues,
                    .missed = was->missed,
                    .duration_frames = earlier.duration_frames,
                    .stagings = {staging}};
    std::erase_if(plan.lines, [](const Line& line) { return line.type == LineType::scenery; });
    for (int rider = 0; rider < riders; ++rider)
        plan.first_lines.push_back(rider == 0 ? 0
                                              : std::ranges::find(plan.lines, first_rider_layer + rider, &Line::layer) -
                                                    plan.lines.begin());
    plan.climax_frame = plan.stagings.front().climax_frame = was->music.climax_frame.value_or(staging.climax_frame);
    return plan;
}

bool has_drawn_scenery(const Track& track) {
    std::set<std::int32_t> own;
    for (const Layer& layer : track.layers) {
        if (scene::ink_of(layer)) own.insert(layer.id);
    }
    return std::ranges::any_of(
        track.lines, [&](const Line& line) { return line.type == LineType::scenery && !own.contains(line.layer); });
}

}  // namespace sledsong::pipeline
