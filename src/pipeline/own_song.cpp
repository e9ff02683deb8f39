#include "pipeline/own_song.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "pipeline/shown_music.hpp"

namespace sledsong::pipeline {
namespace {

std::string vtt_stamp_of(double seconds) {
    const auto thousandths = std::llround(std::clamp(seconds, 0.0, 1e6) * 1000);
    return fmt::format("{:02}:{:02}:{:02}.{:03}", thousandths / 3'600'000, thousandths / 60'000 % 60,
                       thousandths / 1000 % 60, thousandths % 1000);
}

}  // namespace

bool was_planned_on(const Choreography& choreography, const Song& song) {
    // A recording is heard a little differently through another decoder.
    constexpr double least_share = 0.7;
    constexpr double reach_seconds = 1.0 / frames_per_second;
    std::vector<std::pair<int, double>> onsets;
    onsets.reserve(song.notes.size());
    // The first release saved no notes but his hits, and heard other pitches in a recording than are heard now.
    const bool by_time_alone = song.is_heard && choreography.music.notes.empty();
    for (const Note& note : song.notes)
        onsets.emplace_back(by_time_alone ? 0 : note.pitch, note.onset_seconds + choreography.music_start_seconds);
    std::ranges::sort(onsets);
    int held = 0;
    int found = 0;
    const auto look_for = [&](int pitch, int frame) {
        const double seconds = static_cast<double>(frame) / frames_per_second;
        const auto next = std::ranges::lower_bound(onsets, std::pair(pitch, seconds - reach_seconds));
        ++held;
        if (next != onsets.end() && *next <= std::pair(pitch, seconds + reach_seconds)) ++found;
    };
    for (const ShownNote& note : choreography.music.notes) {
        // With lyrics, a recording's tune is their words.
        const bool is_word = note.role == Role::tune && song.is_heard && !choreography.music.lyrics.empty();
        if (note.role != Role::chord && !is_word) look_for(note.pitch, note.frame);
    }
    for (const Cue& cue : held == 0 ? std::span(choreography.cues) : std::span<const Cue>{}) {
        if (is_hit(cue.kind) && cue.pitch >= 0) look_for(by_time_alone ? 0 : cue.pitch, cue.frame);
    }
    return held > 0 && found >= (by_time_alone ? 0.8 : least_share) * held;
}

std::string given_lyrics_of(const Choreography& choreography, const Song& song) {
    const Lyrics& lyrics = choreography.music.lyrics;
    if (lyrics.empty() || lyrics == shown_lyrics_of(song.lyrics, choreography)) return {};
    const auto stamp = [&](double seconds) { return vtt_stamp_of(seconds - choreography.music_start_seconds); };
    std::string text = "WEBVTT\n";
    for (const auto& [syllables, end_seconds] : lyrics) {
        text += fmt::format("\n{} --> {}\n", stamp(syllables.front().seconds), stamp(end_seconds));
        for (const Syllable& syllable : syllables) {
            text += fmt::format("<{}>", stamp(syllable.seconds));
            for (const char letter : syllable.text)
                text += std::string_view("&<>[{\\").find(letter) != std::string_view::npos
                            ? fmt::format("&#{};", int{letter})
                            : std::string(1, letter);
        }
        text += '\n';
    }
    return text;
}

}  // namespace sledsong::pipeline
