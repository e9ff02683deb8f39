#include "pipeline/song_report.hpp"

#include <algorithm>

#include "track/json_writer.hpp"

namespace sledsong::pipeline {

std::string song_json(const Song& song) {
    const bool silent = song.notes.empty();
    track::JsonWriter json;
    int number = 0;
    json.object([&] {
        json.member("title", song.title);
        json.member("artist", song.artist);
        json.member("notes", song.notes.size());
        json.member("drumNotes", std::ranges::count_if(song.notes, &Note::drum));
        json.member("firstOnset", silent ? std::nullopt : std::optional(song.notes.front().onset_seconds));
        json.member("lastOnset", silent ? std::nullopt : std::optional(song.notes.back().onset_seconds));
        json.key("parts").list_of_objects(song.parts, [&](const Part& part) {
            json.member("part", ++number);
            json.member("name", part.name);
            json.member("track", part.track + 1);
            json.member("port", part.port + 1);
            json.member("channel", part.channel + 1);
            json.member("program", part.program + 1);
            json.member("drums", part.drums);
            json.member("notes", part.note_count);
        });
        json.key("warnings").list(song.warnings);
    });
    return std::move(json).finish();
}

}  // namespace sledsong::pipeline
