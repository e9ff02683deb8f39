// The commands that take a track.

#include <utility>
#include <vector>

#include "buffers.hpp"
#include "pipeline/bundle.hpp"
#include "pipeline/kept_ride.hpp"
#include "pipeline/reports.hpp"
#include "ride/ride.hpp"
#include "settings_json.hpp"
#include "track/choreography_json.hpp"

namespace sledsong::wasm {

SLEDSONG_EXPORT("check") Status run_check() {
    const Result<Track> track = read_track(take(file_in));
    return track ? replied(pipeline::check_json(*track, verify_track(*track))) : refused(track.error());
}

/// Replies with the losses. A name, if given, is that of an audio file that starts when the ride does.
SLEDSONG_EXPORT("convert") Status run_convert(bool to_trk) {
    Result<Track> track = read_track(take(file_in));
    if (!track) return refused(track.error());
    if (std::string name = take(name_in); !name.empty()) track->song = SongLink{std::move(name)};
    if (std::string label = take(title_in); !label.empty()) track->label = std::move(label);
    Result<ConvertedTrack> converted = convert_track(*std::move(track), to_trk ? TrackFormat::trk : TrackFormat::json);
    if (!converted) return refused(converted.error());
    json::JsonWriter json;
    json.list(converted->losses);
    return replied(std::move(json).finish(), std::move(converted->bytes));
}

SLEDSONG_EXPORT("bundle_name") Status run_bundle_name() {
    return replied(json::json_string(pipeline::bundle_name(take(name_in))));
}

/// What a timeline needs beside the cues. The table has a row for each rider, of his speed at each frame.
SLEDSONG_EXPORT("outline") Status run_outline() {
    const Result<Track> track = read_track(take(file_in));
    if (!track) return refused(track.error());
    std::vector<double> speeds;
    for (const ride::Ride& ride : ride::ride_track(*track)) {
        for (const ride::Frame& frame : ride.frames) speeds.push_back(length(frame.velocity));
    }
    json::JsonWriter json;
    json.object([&] {
        json.member("frames", speeds.size() / track->riders.size());
        if (!track->choreography) return;
        json.member("musicStart", track->choreography->music_start_seconds);
        write_typed_settings(json.key("settings"), track->choreography->settings);
        json.key("directions").list_of_objects(track->choreography->directions, [&](const Direction& direction) {
            track::write_direction_members(json, direction);
        });
        json.member("hasDrawnScenery", pipeline::has_drawn_scenery(*track));
        json.member("climaxFrame", track->choreography->music.climax_frame);
        std::vector<ShownNote> tune = track->choreography->music.notes;
        std::erase_if(tune, [](const ShownNote& note) { return note.role != Role::tune; });
        json.key("tune").list_of_objects(tune, [&](const ShownNote& note) {
            json.member("frame", note.frame);
            json.member("pitch", note.pitch);
        });
        if (const auto& edits = track->choreography->edited_cues) track::write_draft(json.key("edits"), *edits);
    });
    return replied(std::move(json).finish(), speeds);
}

}  // namespace sledsong::wasm
