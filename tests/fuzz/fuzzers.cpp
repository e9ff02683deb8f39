// What a parser accepts must also be safe to use, and what we write from it must read back.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string_view>

#include "directions/checking.hpp"
#include "json/json.hpp"
#include "math/vec2.hpp"
#include "scene/scene.hpp"
#include "sledsong/convert.hpp"
#include "sledsong/draft.hpp"
#include "sledsong/verify.hpp"
#include "track/trk/trk.hpp"

namespace sledsong {
namespace {

template <class Value>
Value accepted(Result<Value> result) {
    if (result) return *std::move(result);
    std::cerr << result.error().message << '\n';
    std::abort();
}

void use_track(std::string_view bytes) {
    Result<Track> track = read_track(bytes);
    if (!track) return;
    if (accepted(read_track(write_track(*track))).lines != track->lines) std::abort();
    // Long lines and rides are only slow.
    if (std::ranges::any_of(track->lines, [](const Line& line) { return length(line.to - line.from) > 2000; })) return;
    track->duration_frames = 3;
    verify_track(*track);
    if (const auto trk = convert_track(*track, TrackFormat::trk)) accepted(read_track(trk->bytes));
}

int use_midi(std::string_view bytes) {
    if (const Result<Song> song = read_midi(bytes); song && song->notes.size() < 24) (void)draft_cues(*song, {});
    return 0;
}

int use_sheet(std::string_view bytes) {
    const Result<std::vector<DraftCue>> cues = read_cue_csv(bytes);
    if (cues && accepted(read_cue_csv(write_cue_csv(*cues))).size() != cues->size()) std::abort();
    return 0;
}

int use_directions(std::string_view bytes) {
    const Result<std::vector<Direction>> all = read_directions(bytes);
    if (all && accepted(directions::checked(*all)) != *all) std::abort();
    return 0;
}

void draw_with(const Lyrics& lyrics, const theme::SharedTheme& theme) {
    const Choreography planned{.music = {{{Role::bass}, {Role::chord}, {Role::drum}, {Role::voice}}, {}, 0, lyrics}};
    scene::DrawList list;
    scene::Scene({.duration_frames = 4, .choreography = planned}, {64, 36}, {theme}).draw_moment(0.05, list);
    if (!std::ranges::all_of(list.coordinates, [](float value) { return std::isfinite(value); })) std::abort();
}

int use_lyrics(std::string_view bytes) {
    if (const Result<Lyrics> lyrics = read_lyrics(bytes)) draw_with(*lyrics, theme::named("paper"));
    return 0;
}

int use_theme(std::string_view bytes) {
    if (const Result<theme::SharedTheme> theme = theme::read_theme(bytes)) draw_with({}, *theme);
    return 0;
}

}  // namespace
}  // namespace sledsong

extern "C" {

int fuzz_midi(const char* bytes, std::size_t size) { return sledsong::use_midi({bytes, size}); }
int fuzz_sheet(const char* bytes, std::size_t size) { return sledsong::use_sheet({bytes, size}); }
int fuzz_directions(const char* bytes, std::size_t size) { return sledsong::use_directions({bytes, size}); }

int fuzz_lyrics(const char* bytes, std::size_t size) { return sledsong::use_lyrics({bytes, size}); }
int fuzz_theme(const char* bytes, std::size_t size) { return sledsong::use_theme({bytes, size}); }

int fuzz_json(const char* bytes, std::size_t size) {
    sledsong::use_track({bytes, size});
    return 0;
}

int fuzz_trk(const char* bytes, std::size_t size) {
    if (std::string_view(bytes, size).starts_with(sledsong::track::trk_magic)) sledsong::use_track({bytes, size});
    return 0;
}

int fuzz_packed(const char* bytes, std::size_t size) {
    const std::string start = R"({"version":"6.2","startPosition":{"x":0,"y":0},"linesArrayCompressed":)";
    sledsong::use_track(start + sledsong::json::json_string({bytes, size}) + "}");
    return 0;
}
}
