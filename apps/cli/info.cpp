#include <fmt/core.h>

#include <algorithm>

#include "commands.hpp"
#include "input.hpp"
#include "pipeline/song_report.hpp"

namespace sledsong::cli {
namespace {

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
    const auto drums = std::ranges::count_if(song.notes, &Note::drum);
    fmt::print("{}: {}{}, from {} to {}\n", printable(song.title), counted(song.notes.size(), "note"),
               drums > 0 ? fmt::format(" ({} on drums)", drums) : "", clock_time(song.notes.front().onset_seconds),
               clock_time(song.notes.back().onset_seconds));
    if (!song.artist.empty()) fmt::print("By {}\n", printable(song.artist));
    print_parts(song);
}

}  // namespace

ExitStatus run_info(const InfoRequest& request) {
    const Result<SongFile> song = load_song(request.song_path, request.text_encoding);
    if (!song) return complain(request.song_path, song.error());
    if (request.json) {
        fmt::print("{}", pipeline::song_json(song->song));
    } else {
        print_song(song->song);
    }
    return ExitStatus::done;
}

}  // namespace sledsong::cli
