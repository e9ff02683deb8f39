// The commands that take a song.

#include <utility>
#include <vector>

#include "buffers.hpp"
#include "cues/parts.hpp"
#include "pipeline/reports.hpp"
#include "pipeline/title.hpp"
#include "settings_json.hpp"
#include "track/choreography_json.hpp"
#include "track/json_writer.hpp"

/// Told the share done, from 0 to 1. Returning false cancels.
extern "C" [[clang::import_module("host"), clang::import_name("progress")]] bool host_progress(double share);

namespace sledsong::wasm {
namespace {

Result<Song> given_song() {
    const std::string name = take(name_in);
    Result<Song> song = read_midi(take(file_in));
    if (song) pipeline::fall_back_on_name(*song, name);
    return song;
}

Result<Edits> given_edits(int kept_frame) {
    const std::string earlier_bytes = take(earlier_track_in);
    const Result<track::Json> json = track::parse_json(take(edits_in));
    if (!json) return json.error();
    std::optional<Error> fault;
    const track::Field list(*json, fault);
    Edits edits;
    if (list.given()) edits.cues = track::read_draft(list);
    if (fault) return *fault;
    if (earlier_bytes.empty()) return edits;
    Result<Track> earlier = read_track(earlier_bytes);
    if (!earlier) return earlier.error();
    edits.retake = Retake{*std::move(earlier), kept_frame};
    return edits;
}

void add_row(std::vector<double>& table, auto... cells) { (table.push_back(static_cast<double>(cells)), ...); }

}  // namespace

/// Whether the file is meant as a song or as a track, be it sound or damaged.
SLEDSONG_EXPORT("identify") Status run_identify() {
    using namespace std::string_view_literals;
    const std::string file = take(file_in);
    // JSON text never holds a zero byte.
    if (file.find("MThd\0"sv) != std::string::npos) return replied(R"("song")");
    if (file.empty()) return refused({"the file is empty"});
    const std::size_t start = file.find_first_not_of("\xEF\xBB\xBF \t\r\n");
    if (start != std::string::npos && file[start] == '{') return replied(R"("track")");
    return refused({"it is neither a MIDI file nor a track in JSON"});
}

SLEDSONG_EXPORT("info") Status run_info() {
    const Result<Song> song = given_song();
    return song ? replied(pipeline::song_json(*song)) : refused(song.error());
}

SLEDSONG_EXPORT("notes") Status run_notes() {
    const Result<Song> song = given_song();
    if (!song) return refused(song.error());
    std::vector<double> table;
    for (const Note& note : song->notes)
        add_row(table, note.onset_seconds, note.duration_seconds, note.part, note.pitch, note.velocity, note.drum);
    return replied("null", table);
}

SLEDSONG_EXPORT("messages") Status run_messages(double from_seconds, double to_seconds) {
    const Result<Song> song = given_song();
    return song ? replied(pipeline::messages_json(*song, {from_seconds, to_seconds})) : refused(song.error());
}

SLEDSONG_EXPORT("followed_parts") Status run_followed_parts() {
    const Result<Song> song = given_song();
    if (!song) return refused(song.error());
    const Result<Settings> chosen = read_typed_settings(take(settings_in));
    if (!chosen) return refused(chosen.error());
    const Result<std::vector<bool>> followed = cues::choose_parts(song->parts, chosen->parts);
    if (!followed) return refused(followed.error());
    track::JsonWriter json;
    json.list(*followed, [&](bool on) { json.value(on); });
    return replied(std::move(json).finish());
}

SLEDSONG_EXPORT("draft") Status run_draft() {
    const Result<Song> song = given_song();
    const Result<Settings> chosen = read_typed_settings(take(settings_in));
    if (!chosen) return refused(chosen.error());
    if (!song) return refused(song.error());
    const Result<std::vector<DraftCue>> cues = draft_cues(*song, *chosen);
    if (!cues) return refused(cues.error());
    track::JsonWriter json;
    track::write_draft(json, *cues);
    return replied(std::move(json).finish());
}

SLEDSONG_EXPORT("plan") Status run_plan(int kept_frame) {
    const Result<Edits> edits = given_edits(kept_frame);
    if (!edits) return refused(edits.error());
    const Result<Song> song = given_song();
    const Result<Settings> chosen = read_typed_settings(take(settings_in));
    if (!chosen) return refused(chosen.error());
    if (!song) return refused(song.error());
    Result<PlannedTrack> planned = plan_track(*song, *chosen, *edits, {.progress = host_progress});
    if (!planned) return refused(planned.error());
    std::string summary = pipeline::plan_json(*planned);
    return replied(std::move(summary), std::move(planned->bytes));
}

}  // namespace sledsong::wasm
