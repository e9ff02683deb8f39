#include "pipeline/reports.hpp"

#include <algorithm>
#include <cmath>

#include "track/choreography_json.hpp"

namespace sledsong::pipeline {
namespace {

void write_unmet_directions(json::JsonWriter& json, std::span<const UnmetDirection> all) {
    json.list_of_objects(all, [&](const UnmetDirection& unmet) {
        json.member("line", unmet.direction.line);
        track::write_direction_members(json, unmet.direction);
        json.member("cause", unmet.cause);
        json.member("help", unmet.help);
    });
}

}  // namespace

double song_seconds_of(const Cue& cue, const Choreography& choreography) {
    const double seconds = static_cast<double>(cue.frame) / frames_per_second - choreography.music_start_seconds;
    // One from a cue sheet is given as it was written.
    for (const DraftCue& written :
         choreography.edited_cues ? std::span(*choreography.edited_cues) : std::span<const DraftCue>{}) {
        if (written.rider == cue.rider && std::abs(written.seconds - seconds) * frames_per_second < 0.6)
            return written.seconds;
    }
    return std::max(seconds, 0.0);
}

std::string plan_json(const PlannedTrack& planned, std::optional<std::string_view> saved_path) {
    const Choreography& choreography = *planned.track.choreography;
    const auto& cues = choreography.cues;
    json::JsonWriter json;
    json.object([&] {
        if (saved_path) json.member("output", *saved_path);
        json.member("label", planned.track.label);
        json.member("duration", planned.track.duration_frames);
        json.member("lines", planned.track.lines.size());
        json.member("musicStart", choreography.music_start_seconds);
        json.member("landings", std::ranges::count(cues, CueKind::landing, &Cue::kind));
        json.member("bumps", std::ranges::count(cues, CueKind::bump, &Cue::kind));
        json.member("takeoffs", std::ranges::count(cues, CueKind::takeoff, &Cue::kind));
        json.member("setPieces", std::ranges::count_if(cues, is_set_piece, &Cue::kind));
        json.key("setPiecesByKind").object([&] {
            for (const CueKind kind : set_piece_kinds)
                json.member(name_of(kind), std::ranges::count(cues, kind, &Cue::kind));
        });
        json.member("framesSimulated", planned.frames_simulated);
        json.key("missed").list_of_objects(choreography.missed, [&](const Cue& cue) {
            track::write_cue_members(json, cue);
            json.member("time", std::round(song_seconds_of(cue, choreography) * 1000) / 1000);
        });
        write_unmet_directions(json.key("unmetDirections"), planned.unmet_directions);
        json.key("voices").list(choreography.voices);
        json.key("warnings").list(planned.warnings);
    });
    return std::move(json).finish();
}

std::string check_json(const Track& track, const Report& report) {
    json::JsonWriter json;
    json.object([&] {
        json.member("ok", report.passed());
        json.member("label", track.label);
        json.member("duration", track.duration_frames);
        json.member("lastFrame", report.last_frame);
        json.member("physics", physics_of(track));
        json.member("lines", track.lines.size());
        json.key("riders").list_of_objects(
            report.riders, [&](const RiderReport& rider) { json.member("crashFrame", rider.crash_frame); });
        json.key("cues").list_of_objects(report.cues, [&](const CueVerdict& verdict) {
            track::write_cue_members(json, verdict.cue);
            json.member("met", verdict.met);
        });
        json.key("missed").list_of_objects(track.choreography ? track.choreography->missed : std::vector<Cue>{},
                                           [&](const Cue& cue) { track::write_cue_members(json, cue); });
        track::write_sections(json.key("sections"),
                              track.choreography ? track.choreography->sections : std::vector<Section>{});
        json.key("portabilityFaults").list(report.portability_faults);
        json.key("warnings").list(report.warnings);
    });
    return std::move(json).finish();
}

std::string messages_json(const Song& song, music::Excerpt excerpt) {
    std::vector<Control> messages;
    music::Performance performance(song, excerpt);
    while (const auto message = performance.next()) messages.push_back(*message);
    json::JsonWriter json;
    json.object([&] {
        json.key("seconds").list(messages, [&](const Control& message) { json.value(message.seconds); });
        json.key("bytes").list(messages, [&](const Control& message) {
            for (const int byte : {message.status, message.data1, message.data2}) json.value(byte);
        });
        json.key("ports").list(messages, [&](const Control& message) { json.value(int{message.port}); });
    });
    return std::move(json).finish();
}

}  // namespace sledsong::pipeline
