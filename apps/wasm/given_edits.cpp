#include "given_edits.hpp"

#include <utility>

#include "buffers.hpp"
#include "track/choreography_json.hpp"

namespace sledsong::wasm {

Result<Edits> given_edits(int kept_frame) {
    const std::string earlier_bytes = take(second_file_in);
    const std::string cues_text = take(edits_in);
    const Result<json::Json> json = json::parse_json(cues_text.empty() ? "null" : cues_text);
    if (!json) return json.error();
    const std::string directions_text = take(directions_in);
    const Result<json::Json> directions = json::parse_json(directions_text.empty() ? "[]" : directions_text);
    if (!directions) return directions.error();
    std::optional<Error> fault;
    const json::Field cues(*json, fault);
    Edits edits{.directions = track::read_direction_list(json::Field(*directions, fault))};
    if (const std::string text = take(lyrics_in); !text.empty()) {
        Result<Lyrics> lyrics = read_lyrics(text);
        if (!lyrics) return Error{"lyrics: " + lyrics.error().message};
        edits.lyrics = *std::move(lyrics);
    }
    if (cues.given()) edits.cues = track::read_draft(cues);
    if (fault) return *fault;
    if (earlier_bytes.empty()) return edits;
    Result<Track> earlier = read_track(earlier_bytes);
    if (!earlier) return earlier.error();
    edits.retake = Retake{*std::move(earlier), kept_frame};
    return edits;
}

}  // namespace sledsong::wasm
