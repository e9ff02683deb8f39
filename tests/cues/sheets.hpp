#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "cues/cue_sheet.hpp"
#include "sledsong/line.hpp"
#include "support/set_pieces.hpp"

namespace sledsong::testing {

using cues::CueSheet;
using cues::Landing;

inline CueSheet sheet_for(const Song& song, const Settings& settings = {}) {
    Result<CueSheet> sheet = cues::write_cue_sheet(song, settings);
    if (sheet) return *std::move(sheet);
    ADD_FAILURE() << sheet.error().message;
    return {.landings = {{}}};
}

inline std::string refusal_of(const Song& song, const Settings& settings) {
    const Result<CueSheet> sheet = cues::write_cue_sheet(song, settings);
    return sheet ? "" : sheet.error().message;
}

inline double song_seconds(const CueSheet& sheet, int frame) {
    return static_cast<double>(frame) / frames_per_second - sheet.music_start_seconds;
}

/// The frames of the landings that are left when every set piece is made.
inline std::vector<int> ridden_frames(const CueSheet& sheet) {
    std::vector<int> frames;
    for (int i = 0; i < static_cast<int>(sheet.landings.size()); ++i) {
        const auto swallows = [&](const cues::SetPiece& piece) {
            return piece.first < i && i < piece.last && std::ranges::count(piece.via, i) == 0;
        };
        if (std::ranges::none_of(sheet.set_pieces, swallows)) frames.push_back(sheet.landings[i].frame);
    }
    return frames;
}

inline std::vector<int> gaps_of(const CueSheet& sheet) {
    std::vector<int> gaps;
    for (std::size_t i = 1; i < sheet.landings.size(); ++i) {
        gaps.push_back(sheet.landings[i].frame - sheet.landings[i - 1].frame);
    }
    return gaps;
}

inline double rate_of(const CueSheet& sheet, const Song& song) {
    return ridden_frames(sheet).size() / (song.notes.back().onset_seconds - song.notes.front().onset_seconds);
}

inline int takeoff_count(const CueSheet& sheet) {
    return std::ranges::count_if(sheet.landings, [](const Landing& landing) { return landing.takeoff.has_value(); });
}

/// Pitches that neither repeat nor run.
inline int wandering_pitch(int note) { return 48 + static_cast<int>(math::Random(7).branch(note).next() % 37); }

inline Song wandering_song(int count, double apart_seconds) {
    Song song;
    for (int i = 0; i < count; ++i) add_note(song, i * apart_seconds, wandering_pitch(i));
    return song;
}

}  // namespace sledsong::testing
