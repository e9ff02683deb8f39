#include "given_song.hpp"

#include <array>

#include "json/field.hpp"
#include "json/writer.hpp"
#include "pipeline/title.hpp"

namespace sledsong::wasm {
namespace {

constexpr std::string_view heard_tag = "heard";
constexpr std::string_view timed_tag = "timed";

Result<Song> unpacked(std::string_view text) {
    const Result<json::Json> json = json::parse_json(text);
    if (!json) return json.error();
    std::optional<Error> fault;
    const json::Field root(*json, fault);
    const auto for_each = [&](std::string_view key, const auto& read) {
        const json::Field list = root[key];
        for (std::size_t i = 0; i < list.list_size(); ++i) read(list.at(i));
    };
    Song song{.title = root["title"].text_or_empty(), .artist = root["artist"].text_or_empty(), .is_heard = true};
    for_each("parts", [&](const json::Field& part) {
        song.parts.push_back({.name = part["name"].text(),
                              .channel = part["channel"].whole_number(),
                              .drums = part["drums"].flag_or(false)});
    });
    for_each("notes", [&](const json::Field& row) {
        const auto part =
            static_cast<std::uint32_t>(row.at(2).whole_number(0, static_cast<int>(song.parts.size()) - 1));
        if (fault) return;
        ++song.parts[part].note_count;
        song.notes.push_back({row.at(0).number_or(0), row.at(1).number_or(0), part,
                              static_cast<std::uint8_t>(row.at(3).whole_number(0, 127)),
                              static_cast<std::uint8_t>(row.at(4).whole_number(1, 127)),
                              static_cast<std::uint8_t>(song.parts[part].channel), song.parts[part].drums});
    });
    for_each("beats",
             [&](const json::Field& row) { song.beats.push_back({row.at(0).number_or(0), row.at(1).flag_or(false)}); });
    if (fault) return *fault;
    return song;
}

Result<Song> song_in(std::string_view file) {
    return file.starts_with(heard_tag) ? unpacked(file.substr(heard_tag.size())) : read_midi(file);
}

/// A list of times in pairs, and then the song.
Result<Song> timed_song_in(std::string_view text) {
    const std::size_t end = std::min(text.find(']'), text.size() - 1) + 1;
    const Result<json::Json> json = json::parse_json(text.substr(0, end));
    if (!json) return json.error();
    std::optional<Error> fault;
    const json::Field times(*json, fault);
    Timing timing;
    for (std::size_t i = 0; i + 1 < times.list_size(); i += 2) {
        const TimePair pair{times.at(i).number_or(0), times.at(i + 1).number_or(0)};
        if (timing.empty() || (pair.song_seconds > timing.back().song_seconds &&
                               pair.recording_seconds > timing.back().recording_seconds))
            timing.push_back(pair);
    }
    if (fault) return *fault;
    Result<Song> song = song_in(text.substr(end));
    return song ? retimed(*std::move(song), timing) : song;
}

}  // namespace

std::string packed(const Timing& timing) {
    std::vector<double> times;
    for (const auto& [song_seconds, recording_seconds] : timing)
        times.insert(times.end(), {song_seconds, recording_seconds});
    json::JsonWriter json;
    json.list(times);
    const std::string text = std::move(json).finish();
    return std::string(timed_tag) + text.substr(0, text.find(']') + 1);
}

std::string packed(const Song& heard) {
    json::JsonWriter json;
    const auto row = [&](auto... cells) { json.list(std::array{static_cast<double>(cells)...}); };
    json.object([&] {
        json.member("title", heard.title);
        json.member("artist", heard.artist);
        json.key("parts").list_of_objects(heard.parts, [&](const Part& part) {
            json.member("name", part.name);
            json.member("channel", part.channel);
            json.member("drums", part.drums);
        });
        json.key("notes").list(heard.notes, [&](const Note& note) {
            row(note.onset_seconds, note.duration_seconds, note.part, note.pitch, note.velocity);
        });
        json.key("beats").list(heard.beats, [&](const Beat& beat) { row(beat.seconds, beat.starts_bar); });
    });
    return std::string(heard_tag) + std::move(json).finish();
}

Result<Song> given_song(Buffer buffer) {
    const std::string name = take(name_in);
    const std::string file = take(buffer);
    Result<Song> song =
        file.starts_with(timed_tag) ? timed_song_in(std::string_view(file).substr(timed_tag.size())) : song_in(file);
    if (song) pipeline::fall_back_on_name(*song, name);
    return song;
}

}  // namespace sledsong::wasm
