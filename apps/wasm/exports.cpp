// The module's C interface, which sledsong.js wraps. The host fills the input buffers, calls a command, and reads the
// output buffers. The module owns them all, so the host has nothing to free.

#include <array>
#include <cstdint>
#include <string>
#include <utility>

#include "pipeline/reports.hpp"
#include "pipeline/title.hpp"
#include "settings_json.hpp"

#define SLEDSONG_EXPORT(name) extern "C" [[clang::export_name(name)]]

/// Told the share done, from 0 to 1. Returning false cancels.
extern "C" [[clang::import_module("host"), clang::import_name("progress")]] bool host_progress(double share);

namespace sledsong::wasm {
namespace {

enum Buffer : std::uint32_t {
    file_in,
    name_in,  ///< The title of a song that has no legible one.
    settings_in,
    reply_out,  ///< A JSON report, or an error's message.
    track_out,
    buffer_count,
};

enum class Status : std::int32_t { done, bad_input, cancelled, failed };

std::array<std::string, buffer_count> buffers;

Status replied(std::string json, std::string track_bytes = {}) {
    buffers[reply_out] = std::move(json);
    buffers[track_out] = std::move(track_bytes);
    return Status::done;
}

Status refused(const Error& error) {
    replied(error.message);
    if (error.kind == Error::Kind::bad_input) return Status::bad_input;
    return error.kind == Error::Kind::cancelled ? Status::cancelled : Status::failed;
}

Result<Song> given_song() {
    Result<Song> song = read_midi(std::exchange(buffers[file_in], {}));
    if (song) pipeline::fall_back_on_name(*song, buffers[name_in]);
    return song;
}

}  // namespace

SLEDSONG_EXPORT("resize_buffer") void resize_buffer(Buffer buffer, std::size_t size) {
    buffers.at(buffer).resize(size);
}
SLEDSONG_EXPORT("buffer_data") char* buffer_data(Buffer buffer) { return buffers.at(buffer).data(); }
SLEDSONG_EXPORT("buffer_size") std::size_t buffer_size(Buffer buffer) { return buffers.at(buffer).size(); }

SLEDSONG_EXPORT("info") Status run_info() {
    const Result<Song> song = given_song();
    return song ? replied(pipeline::song_json(*song)) : refused(song.error());
}

SLEDSONG_EXPORT("messages") Status run_messages(double from_seconds, double to_seconds) {
    const Result<Song> song = given_song();
    return song ? replied(pipeline::messages_json(*song, {from_seconds, to_seconds})) : refused(song.error());
}

SLEDSONG_EXPORT("plan") Status run_plan() {
    const Result<Settings> chosen = read_typed_settings(buffers[settings_in]);
    if (!chosen) return refused(chosen.error());
    const Result<Song> song = given_song();
    if (!song) return refused(song.error());
    Result<PlannedTrack> planned = plan_track(*song, *chosen, {.progress = host_progress});
    if (!planned) return refused(planned.error());
    std::string summary = pipeline::plan_json(*planned);
    return replied(std::move(summary), std::move(planned->bytes));
}

SLEDSONG_EXPORT("check") Status run_check() {
    const Result<Track> track = read_track(std::exchange(buffers[file_in], {}));
    return track ? replied(pipeline::check_json(*track, verify_track(*track))) : refused(track.error());
}

}  // namespace sledsong::wasm
