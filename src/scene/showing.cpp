#include "scene/showing.hpp"

#include <algorithm>
#include <cmath>

#include "settings/opening.hpp"

namespace sledsong::scene {
namespace {

int first_frame_to_show(const Choreography& choreography) {
    std::optional<int> first;
    for (const Cue& cue : choreography.cues) {
        if (is_hit(cue.kind)) first = std::min(first.value_or(cue.frame), cue.frame);
    }
    return choreography.settings.opening == Opening::cold ? std::max(0, first.value_or(0) - settings::cold_lead_frames)
                                                          : 0;
}

}  // namespace

int last_hit_frame(const Choreography& choreography) {
    int last = 0;
    for (const Cue& cue : choreography.cues) last = std::max(last, is_set_piece(cue.kind) ? 0 : cue.frame);
    return last;
}

Span span_to_show(const Track& track, double duration_seconds) {
    if (!track.choreography) return {0, duration_seconds};
    const double from =
        std::min(static_cast<double>(first_frame_to_show(*track.choreography)) / frames_per_second, duration_seconds);
    // Whoever has lengthened the track by hand wants to see all of it.
    const double end = from + track.choreography->settings.length_seconds.value_or(duration_seconds);
    return {from, std::abs(end - duration_seconds) * frames_per_second < 1 ? std::min(end, duration_seconds)
                                                                           : duration_seconds};
}

int frames_to_show(const Choreography& choreography, int ridden_frames) {
    constexpr int revealing_frames = 11 * frames_per_second / 2;
    const Settings& settings = choreography.settings;
    if (settings.length_seconds)
        return first_frame_to_show(choreography) +
               static_cast<int>(std::ceil(*settings.length_seconds * frames_per_second - 1e-6));
    return std::max(ridden_frames,
                    settings.ending == Ending::reveal ? last_hit_frame(choreography) + revealing_frames : 0);
}

}  // namespace sledsong::scene
