// The commands that take a song.

#include <array>
#include <utility>
#include <vector>

#include "buffers.hpp"
#include "given_edits.hpp"
#include "given_song.hpp"
#include "json/writer.hpp"
#include "listen/parts.hpp"
#include "pipeline/file_kind.hpp"
#include "pipeline/music_fit.hpp"
#include "pipeline/own_song.hpp"
#include "pipeline/performance.hpp"
#include "pipeline/reports.hpp"
#include "pipeline/song_report.hpp"
#include "settings_json.hpp"
#include "sheet/sheet.hpp"
#include "sledsong/recording.hpp"
#include "text/text.hpp"
#include "track/choreography_json.hpp"

namespace sledsong::wasm {
namespace {

Status replied_with_cues(const Result<std::vector<DraftCue>>& cues) {
    if (!cues) return refused(cues.error());
    json::JsonWriter json;
    track::write_draft(json, *cues);
    return replied(std::move(json).finish());
}

void add_row(std::vector<double>& table, auto... cells) { (table.push_back(static_cast<double>(cells)), ...); }

}  // namespace

SLEDSONG_EXPORT("identify") Status run_identify() {
    const std::string file = take(file_in);
    if (file.empty()) return refused({"the file is empty"});
    constexpr auto names = std::to_array<std::string_view>({"song", "track", "text", "recording"});
    return replied(json::json_string(names[static_cast<std::size_t>(pipeline::kind_of(file))]));
}

/// The file is 16-bit samples, of one channel if no count is given, and the settings may be its `title` and `artist`.
SLEDSONG_EXPORT("hear") Status run_hear(int channel_count) {
    const std::string file = take(file_in);
    const Result<json::Json> tags = json::parse_json(take(settings_in));
    Result<Song> song =
        hear_recording({reinterpret_cast<const std::int16_t*>(file.data()), file.size() / sizeof(std::int16_t)},
                       channel_count == 0 ? 1 : channel_count, host_progress);
    if (!song) return refused(song.error());
    if (std::optional<Error> unheeded; tags) {
        const json::Field root(*tags, unheeded);
        song->title = text::printable(root["title"].text_or_empty());
        song->artist = text::printable(root["artist"].text_or_empty());
    }
    return replied("null", packed(*song));
}

/// Gives the second file's track again, with the cues and the start that put it in step with the song.
SLEDSONG_EXPORT("fit") Status run_fit() {
    const Result<Song> song = given_song();
    Result<Track> track = read_track(take(second_file_in));
    if (!song) return refused(song.error());
    if (!track) return refused(track.error());
    const pipeline::MusicFit fit = pipeline::fit_music(*track, *song);
    track->choreography = fit.choreography;
    json::JsonWriter json;
    json.object([&] {
        json.member("matches", fit.matches);
        json.member("ambiguous", fit.ambiguous);
        json.member("text", pipeline::fit_text(fit));
    });
    return replied(std::move(json).finish(), write_track(*track));
}

/// Whether the second file's track was planned on the song, and the lyrics that it was given.
SLEDSONG_EXPORT("recognise") Status run_recognise() {
    const Result<Song> song = given_song();
    const Result<Track> track = read_track(take(second_file_in));
    if (!song) return refused(song.error());
    if (!track) return refused(track.error());
    if (!track->choreography || !pipeline::was_planned_on(*track->choreography, *song)) return replied("null");
    json::JsonWriter json;
    json.object([&] { json.member("lyrics", pipeline::given_lyrics_of(*track->choreography, *song)); });
    return replied(std::move(json).finish());
}

SLEDSONG_EXPORT("check_lyrics") Status run_check_lyrics() {
    const Result<Lyrics> lyrics = read_lyrics(take(file_in));
    return lyrics ? replied("null") : refused(lyrics.error());
}

SLEDSONG_EXPORT("is_cue_sheet") Status run_is_cue_sheet() {
    return replied(sheet::is_cue_sheet(take(file_in)) ? "true" : "false");
}

SLEDSONG_EXPORT("offset") Status run_offset() {
    const Result<Song> song = given_song();
    if (!song) return refused(song.error());
    const Result<Song> heard = given_song(second_file_in);
    if (!heard) return refused(heard.error());
    json::JsonWriter json;
    json.value(find_offset_seconds(*song, *heard));
    return replied(std::move(json).finish());
}

/// Replies as `offset` does, or else with null and the bytes of a timing.
SLEDSONG_EXPORT("follow") Status run_follow() {
    const Result<Song> song = given_song();
    if (!song) return refused(song.error());
    const Result<Song> heard = given_song(second_file_in);
    if (!heard) return refused(heard.error());
    const auto [offset, timing] = pipeline::performance_of(*song, *heard);
    json::JsonWriter json;
    json.value(offset);
    return replied(std::move(json).finish(), timing ? packed(*timing) : "");
}

SLEDSONG_EXPORT("read_cues") Status run_read_cues() { return replied_with_cues(read_cue_csv(take(file_in))); }

SLEDSONG_EXPORT("read_directions") Status run_read_directions() {
    const Result<std::vector<Direction>> directions = read_directions(take(file_in));
    if (!directions) return refused(directions.error());
    json::JsonWriter json;
    json.list_of_objects(*directions, [&](const Direction& direction) {
        json.member("line", direction.line);
        track::write_direction_members(json, direction);
    });
    return replied(std::move(json).finish());
}

SLEDSONG_EXPORT("write_cues") Status run_write_cues() {
    const Result<Edits> edits = given_edits();
    return edits ? replied("null", write_cue_csv(edits->cues.value_or(std::vector<DraftCue>{})))
                 : refused(edits.error());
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
    const Result<std::vector<bool>> followed = listen::choose_parts(song->parts, chosen->parts);
    if (!followed) return refused(followed.error());
    json::JsonWriter json;
    json.list(*followed, [&](bool on) { json.value(on); });
    return replied(std::move(json).finish());
}

SLEDSONG_EXPORT("draft") Status run_draft() {
    const Result<Song> song = given_song();
    const Result<Settings> chosen = read_typed_settings(take(settings_in));
    if (!chosen) return refused(chosen.error());
    if (!song) return refused(song.error());
    const Result<Edits> edits = given_edits();
    if (!edits) return refused(edits.error());
    const Result<DirectedDraft> draft = draft_directed_cues(*song, *chosen, edits->directions);
    return draft ? replied_with_cues(draft->cues) : refused(draft.error());
}

}  // namespace sledsong::wasm
