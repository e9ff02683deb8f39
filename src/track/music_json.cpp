#include "track/music_json.hpp"

#include <algorithm>
#include <array>

#include "track/choreography_json.hpp"
#include "track/limits.hpp"

namespace sledsong::track {
namespace {

/// In the order of `Role`.
constexpr auto role_keys = std::to_array<std::string_view>({"tune", "bass", "chords", "drums", "voices"});

/// A song has thousands of notes, so they are one flat list of numbers.
constexpr std::size_t numbers_per_note = 4;

void read_notes(const json::Field& list, Role role, std::vector<ShownNote>& notes) {
    if (list.list_size() % numbers_per_note != 0) list.refuse("must have four numbers for each note");
    for (std::size_t i = 0; i + numbers_per_note <= list.list_size(); i += numbers_per_note) {
        notes.push_back({role, list.at(i).whole_number(0, most_frames), list.at(i + 1).whole_number(0, most_frames),
                         list.at(i + 2).whole_number(0, 127), list.at(i + 3).whole_number(1, 127)});
    }
}

}  // namespace

Lyrics read_lyric_list(const json::Field& list) {
    constexpr double furthest_seconds = 1e9;
    const auto seconds_in = [&](const json::Field& field) { return field.number(-furthest_seconds, furthest_seconds); };
    Lyrics lyrics;
    for (std::size_t i = 0; i < list.list_size(); ++i) {
        const json::Field line = list.at(i);
        const json::Field times = line["times"];
        const json::Field texts = line["texts"];
        LyricLine read{.end_seconds = seconds_in(line["end"])};
        for (std::size_t j = 0; j < texts.list_size(); ++j)
            read.syllables.push_back({seconds_in(times.at(j)), texts.at(j).text()});
        if (!read.syllables.empty()) lyrics.push_back(std::move(read));
    }
    return lyrics;
}

void write_lyric_list(json::JsonWriter& json, const Lyrics& lyrics) {
    json.list_of_objects(lyrics, [&](const LyricLine& line) {
        json.key("texts").list(line.syllables, [&](const Syllable& each) { json.value(portable_text(each.text)); });
        json.key("times").list(line.syllables, [&](const Syllable& each) { json.value(each.seconds); });
        json.member("end", line.end_seconds);
    });
}

ShownMusic read_shown_music(const json::Field& object) {
    ShownMusic music;
    if (!object.given()) return music;
    for (std::size_t role = 0; role < role_keys.size(); ++role)
        read_notes(object[role_keys[role]], static_cast<Role>(role), music.notes);
    std::ranges::stable_sort(music.notes, {}, &ShownNote::frame);
    const json::Field intensity = object["intensity"];
    for (std::size_t i = 0; i < intensity.list_size(); ++i)
        music.intensity_percents.push_back(intensity.at(i).whole_number(0, 100));
    if (object["climax"].given()) music.climax_frame = object["climax"].whole_number(0, most_frames);
    music.lyrics = read_lyric_list(object["lyrics"]);
    return music;
}

void write_shown_music(json::JsonWriter& json, const ShownMusic& music) {
    json.object([&] {
        if (music.climax_frame) json.member("climax", *music.climax_frame);
        json.key("intensity").list(music.intensity_percents);
        for (std::size_t role = 0; role < role_keys.size(); ++role) {
            json.key(role_keys[role]).list(music.notes, [&](const ShownNote& note) {
                if (note.role != static_cast<Role>(role)) return;
                for (const int number : {note.frame, note.held_frames, note.pitch, note.velocity}) json.value(number);
            });
        }
        if (!music.lyrics.empty()) write_lyric_list(json.key("lyrics"), music.lyrics);
    });
}

}  // namespace sledsong::track
