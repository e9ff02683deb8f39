#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "sledsong/line.hpp"
#include "stage/guide/guide.hpp"
#include "stage/staging.hpp"
#include "support/set_pieces.hpp"
#include "support/solo.hpp"

namespace sledsong::testing {

using stage::Hit;
using stage::Placement;
using stage::Staging;

inline Staging staging_for(const Song& song, const Settings& settings = {}) {
    Result<Staging> staging = testing::stage_solo(song, settings);
    if (staging) return *std::move(staging);
    ADD_FAILURE() << staging.error().message;
    return {.hits = {{}}};
}

inline std::string refusal_of(const Song& song, const Settings& settings) {
    const Result<Staging> staging = testing::stage_solo(song, settings);
    return staging ? "" : staging.error().message;
}

inline double song_seconds(const Staging& staging, int frame) {
    return static_cast<double>(frame) / frames_per_second - staging.music_start_seconds;
}

/// The frames of the hits that are left when every set piece is made.
inline std::vector<int> ridden_frames(const Staging& staging) {
    std::vector<int> frames;
    for (const Hit& hit : staging.hits_to_ride()) frames.push_back(hit.frame);
    return frames;
}

inline stage::Guide guide_of(Staging staging, const Settings& settings = {}) {
    return stage::guide_for(staging, {.path = {Vec2{}}}, {settings, {}});
}

inline std::vector<int> hit_frames_of(const stage::Guide& guide) {
    std::vector<int> frames;
    for (const stage::Step& step : guide.steps) {
        if (step.hit >= 0) frames.push_back(step.frame);
    }
    return frames;
}

inline std::vector<int> gaps_of(const Staging& staging) {
    std::vector<int> gaps;
    for (std::size_t i = 1; i < staging.hits.size(); ++i) {
        gaps.push_back(staging.hits[i].frame - staging.hits[i - 1].frame);
    }
    return gaps;
}

inline double rate_of(const Staging& staging, const Song& song) {
    return ridden_frames(staging).size() / (song.notes.back().onset_seconds - song.notes.front().onset_seconds);
}

inline int takeoff_count(const Staging& staging) {
    return std::ranges::count_if(staging.hits, [](const Hit& hit) { return hit.takeoff.has_value(); });
}

/// Pitches that neither repeat nor run.
inline int wandering_pitch(int note) { return 48 + static_cast<int>(math::Random(7).branch(note).next() % 37); }

inline Song wandering_song(int count, double apart_seconds) {
    Song song;
    for (int i = 0; i < count; ++i) add_note(song, i * apart_seconds, wandering_pitch(i));
    return song;
}

}  // namespace sledsong::testing
