#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "commands.hpp"
#include "input.hpp"
#include "track/json_writer.hpp"

namespace sledsong::cli {
namespace {

std::size_t drum_note_count(const Song& song) { return std::ranges::count_if(song.notes, &Note::drum); }

// Parts, tracks, channels and programs are all counted from 1, as music programs show them.
void print_parts(const Song& song) {
    fmt::print("\nPart  Track  Channel  Program   Notes  Name\n");
    int number = 0;
    for (const Part& part : song.parts) {
        fmt::print("{:4}  {:5}  {:7}  {:>7}  {:6}  {}\n", ++number, part.track + 1, part.channel + 1,
                   part.drums ? "drums" : std::to_string(part.program + 1), part.note_count, printable(part.name));
    }
}

void print_song(const Song& song) {
    if (song.notes.empty()) {
        fmt::print("{}: no notes\n", printable(song.title));
        return;
    }
    const std::size_t drums = drum_note_count(song);
    fmt::print("{}: {}{}, from {} to {}\n", printable(song.title), counted(song.notes.size(), "note"),
               drums > 0 ? fmt::format(" ({} on drums)", drums) : "", clock_time(song.notes.front().onset_seconds),
               clock_time(song.notes.back().onset_seconds));
    print_parts(song);
}

void print_json(const Song& song) {
    const bool silent = song.notes.empty();
    track::JsonWriter json;
    int number = 0;
    json.object([&] {
        json.member("title", song.title);
        json.member("notes", song.notes.size());
        json.member("drumNotes", drum_note_count(song));
        json.member("firstOnset", silent ? std::nullopt : std::optional(song.notes.front().onset_seconds));
        json.member("lastOnset", silent ? std::nullopt : std::optional(song.notes.back().onset_seconds));
        json.key("parts").list_of_objects(song.parts, [&](const Part& part) {
            json.member("part", ++number);
            json.member("name", part.name);
            json.member("track", part.track + 1);
            json.member("channel", part.channel + 1);
            json.member("program", part.program + 1);
            json.member("drums", part.drums);
            json.member("notes", part.note_count);
        });
        json.key("warnings").list(song.warnings);
    });
    fmt::print("{}", std::move(json).finish());
}

}  // namespace

ExitStatus run_info(const InfoRequest& request) {
    const Result<Song> song = load_song(request.song_path);
    if (!song) return complain(request.song_path, song.error());
    if (request.json) {
        print_json(*song);
    } else {
        print_song(*song);
    }
    return ExitStatus::done;
}

}  // namespace sledsong::cli
