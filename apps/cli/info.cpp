#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "commands.hpp"
#include "input.hpp"
#include "listen/outline.hpp"
#include "listen/parts.hpp"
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

void print_tune(const Song& song, const std::vector<listen::PhraseOutline>& outline) {
    constexpr std::size_t most_stretches = 5;
    std::map<std::uint32_t, std::vector<listen::TuneStretch>> by_part;
    for (const listen::TuneStretch& stretch : listen::tune_stretches(outline)) by_part[stretch.part].push_back(stretch);
    fmt::print("\n{}\n", by_part.empty() ? "There is no tune." : "The tune is in");
    for (const auto& [part, stretches] : by_part) {
        fmt::print("{:4}  {}:", part + 1, printable(song.parts[part].name));
        for (std::size_t i = 0; i < std::min(stretches.size(), most_stretches); ++i) {
            fmt::print("{} {}-{}", i > 0 ? "," : "", clock_time(stretches[i].from_seconds),
                       clock_time(stretches[i].to_seconds));
        }
        fmt::print("{}\n", stretches.size() > most_stretches
                               ? fmt::format(" and {} more", stretches.size() - most_stretches)
                               : "");
    }
}

void print_sections(const listen::Listening& heard, const std::vector<listen::PhraseOutline>& outline) {
    constexpr int longest_bar = 10;
    fmt::print("\nSection      From  Intensity   Phrases (=3 repeats the third)\n");
    for (std::size_t i = 0; i < heard.sections.size(); ++i) {
        const std::size_t first = heard.sections[i].first_phrase;
        const std::size_t end = i + 1 < heard.sections.size() ? heard.sections[i + 1].first_phrase : outline.size();
        std::string phrases;
        double intensity = 0;
        for (std::size_t phrase = first; phrase < end; ++phrase) {
            const std::optional<int> model = heard.phrases[phrase].echo_of;
            phrases += model ? fmt::format(" ={}", *model + 1) : fmt::format(" {}", phrase + 1);
            if (outline[phrase].lead != listen::Lead::tune)
                phrases += fmt::format("({})", name_of(outline[phrase].lead));
            intensity += outline[phrase].intensity / static_cast<double>(end - first);
        }
        fmt::print("{:7}  {:>8}  {:{}} {}\n", heard.sections[i].label, clock_time(outline[first].from_seconds),
                   std::string(std::min(1 + static_cast<int>(intensity * longest_bar), longest_bar), '#'), longest_bar,
                   phrases);
    }
}

void print_listening(const Song& song, const listen::Listening& heard) {
    const std::vector<listen::PhraseOutline> outline = listen::outline_of(heard);
    print_tune(song, outline);
    print_sections(heard, outline);
    fmt::print("\nThe climax is at {}.\n", clock_time(heard.chords[heard.arc.climax_chord].seconds));
}

std::optional<listen::Listening> listening_to(const Song& song) {
    const Result<std::vector<Note>> notes = listen::notes_to_follow(song, "");
    return notes ? std::optional(listen::listen_to(*notes, song)) : std::nullopt;
}

}  // namespace

ExitStatus run_info(const InfoRequest& request) {
    const Result<SongFile> song = load_song(request.song_path, request.text_encoding);
    if (!song) return complain(request.song_path, song.error());
    const std::optional<listen::Listening> heard = listening_to(song->song);
    if (request.json) {
        fmt::print("{}", pipeline::song_json(song->song, heard));
    } else {
        print_song(song->song);
        if (heard) print_listening(song->song, *heard);
    }
    return ExitStatus::done;
}

}  // namespace sledsong::cli
