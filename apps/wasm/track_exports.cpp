// The commands that take a track.

#include <utility>
#include <vector>

#include "buffers.hpp"
#include "pipeline/reports.hpp"
#include "ride/ride.hpp"
#include "settings_json.hpp"
#include "track/choreography_json.hpp"
#include "track_to_watch.hpp"

namespace sledsong::wasm {

SLEDSONG_EXPORT("check") Status run_check() {
    const Result<Track> track = read_track(take(file_in));
    return track ? replied(pipeline::check_json(*track, verify_track(*track))) : refused(track.error());
}

/// What a timeline needs beside the cues. The table has a row for each rider, of his speed at each frame.
SLEDSONG_EXPORT("outline") Status run_outline() {
    const Result<Track> track = track_to_watch();
    if (!track) return refused(track.error());
    const physics::Grid grid(track->lines);
    std::vector<double> speeds;
    for (const RiderStart& start : track->riders) {
        for (const ride::Frame& frame : ride::ride_track(*track, grid, start).frames)
            speeds.push_back(length(frame.velocity));
    }
    track::JsonWriter json;
    json.object([&] {
        json.member("frames", speeds.size() / track->riders.size());
        if (!track->choreography) return;
        json.member("musicStart", track->choreography->music_start_seconds);
        write_typed_settings(json.key("settings"), track->choreography->settings);
        if (const auto& edits = track->choreography->edited_cues) track::write_draft(json.key("edits"), *edits);
    });
    return replied(std::move(json).finish(), speeds);
}

}  // namespace sledsong::wasm
