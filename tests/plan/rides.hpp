#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <stdexcept>
#include <string>
#include <vector>

#include "math/vec2.hpp"
#include "ride/ride.hpp"
#include "sledsong/plan.hpp"
#include "support/set_pieces.hpp"

/// Plans a song and measures the ride, whichever way he travels or faces.
namespace sledsong::testing {

/// A planned track as read back from its bytes, and what he did on it.
struct Ridden {
    Track track;
    ride::Ride ride;
    std::uint64_t frames_simulated = 0;
    std::string explanation;
    std::vector<UnmetDirection> unmet_directions;
};

inline Ridden ride_as_set(const Song& song, const Settings& settings, const Edits& edits = {}) {
    const Result<PlannedTrack> planned = plan_track(song, settings, edits, {});
    // Unlike the exception, this prints the traces.
    EXPECT_TRUE(planned);
    if (!planned) throw std::runtime_error(planned.error().message);
    Ridden ridden{.track = *read_track(planned->bytes),
                  .frames_simulated = planned->frames_simulated,
                  .explanation = planned->explanation,
                  .unmet_directions = planned->unmet_directions};
    ridden.ride = ride::ride_track(ridden.track).front();
    EXPECT_TRUE(!ridden.ride.crash_frame || settings.ending == Ending::crash);
    return ridden;
}

/// With a narrow beam, to keep the tests quick.
inline Ridden ride_to(const Song& song, Settings settings = {}) {
    settings.beam = 2;
    return ride_as_set(song, settings);
}

/// A bump counts as a landing.
inline std::vector<int> frames_of(const std::vector<Cue>& cues, CueKind kind) {
    std::vector<int> frames;
    for (const Cue& cue : cues) {
        if (cue.kind == kind || (is_hit(cue.kind) && is_hit(kind))) frames.push_back(cue.frame);
    }
    std::ranges::sort(frames);
    return frames;
}

inline std::vector<int> met(const Ridden& ridden, CueKind kind = CueKind::landing) {
    return frames_of(ridden.track.choreography->cues, kind);
}

inline std::vector<int> missed(const Ridden& ridden, CueKind kind = CueKind::landing) {
    return frames_of(ridden.track.choreography->missed, kind);
}

inline int frame_at(const Ridden& ridden, double song_seconds) {
    const double ride_seconds = song_seconds + ridden.track.choreography->music_start_seconds;
    return static_cast<int>(std::lround(ride_seconds * frames_per_second));
}

/// The fewest frames between two neighbours in a sorted list.
inline int least_gap(const std::vector<int>& frames) {
    int least = std::numeric_limits<int>::max();
    for (std::size_t i = 1; i < frames.size(); ++i) least = std::min(least, frames[i] - frames[i - 1]);
    return least;
}

inline double speed_at(const Ridden& ridden, int frame) {
    return length(ridden.ride.frames.at(frame).centre - ridden.ride.frames.at(frame - 1).centre);
}

inline double top_speed(const Ridden& ridden) {
    double top = 0;
    for (int frame = 1; frame <= ridden.track.duration_frames; ++frame) top = std::max(top, speed_at(ridden, frame));
    return top;
}

/// The mean of `measure(frame)` from the first landing to the last.
template <class Measure>
double mean_over_music(const Ridden& ridden, Measure measure) {
    const std::vector<int> landings = met(ridden);
    const int first = landings.at(0);
    double sum = 0;
    for (int frame = first; frame < landings.back(); ++frame) sum += measure(frame);
    return sum / (landings.back() - first);
}

inline double mean_speed(const Ridden& ridden) {
    return mean_over_music(ridden, [&](int frame) { return speed_at(ridden, frame); });
}

inline double air_share(const Ridden& ridden) {
    return mean_over_music(ridden, [&](int frame) { return ridden.ride.frames[frame].touching ? 0 : 1; });
}

struct Flight {
    int landing_frame = 0;
    double rise_px = 0;  ///< Above both its ends.
};

inline std::vector<Flight> flights_of(const Ridden& ridden) {
    std::vector<Flight> flights;
    double takeoff_y = ridden.ride.frames.front().centre.y;
    double peak_y = takeoff_y;
    for (int frame = 1; frame <= ridden.track.duration_frames; ++frame) {
        const double y = ridden.ride.frames[frame].centre.y;
        peak_y = std::min(peak_y, y);
        if (!ridden.ride.frames[frame].touching) continue;
        if (!ridden.ride.frames[frame - 1].touching) flights.push_back({frame, std::min(takeoff_y, y) - peak_y});
        takeoff_y = peak_y = y;
    }
    return flights;
}

inline double tallest_jump_px(const Ridden& ridden) {
    return std::ranges::max(flights_of(ridden), {}, &Flight::rise_px).rise_px;
}

inline std::vector<Line> lines_of(const Ridden& ridden, LineType type) {
    std::vector<Line> lines;
    std::ranges::copy_if(ridden.track.lines, std::back_inserter(lines),
                         [&](const Line& line) { return line.type == type; });
    return lines;
}

/// Whether he first touches the line during a set piece.
inline bool in_set_piece(const Ridden& ridden, const Line& line) {
    const ride::FirstTouch* touch = ridden.ride.first_touch_of(line.id);
    return touch != nullptr && std::ranges::any_of(ridden.track.choreography->cues, [&](const Cue& cue) {
               return is_set_piece(cue.kind) && cue.frame <= touch->frame && touch->frame <= cue.end_frame;
           });
}

/// Of the lines that he touches outside set pieces, up to the last landing: the buffer that stops him is upright.
inline double steepest_degrees(const Ridden& ridden) {
    const int last_landing = met(ridden).back();
    double steepest = 0;
    for (const Line& line : ridden.track.lines) {
        const ride::FirstTouch* touch = ridden.ride.first_touch_of(line.id);
        if (touch == nullptr) continue;
        if (touch->frame > last_landing || in_set_piece(ridden, line)) continue;
        const Vec2 span = line.to - line.from;
        steepest = std::max(steepest, std::atan2(std::abs(span.y), std::abs(span.x)) * 180 / std::numbers::pi);
    }
    return steepest;
}

/// No landing is missed, the ride outlasts the notes, and he ends at rest.
inline void expect_whole_ride(const Song& song, const Ridden& ridden) {
    EXPECT_EQ(missed(ridden), std::vector<int>{});
    const int end = ridden.track.duration_frames;
    EXPECT_GT(end, frame_at(ridden, song.notes.back().onset_seconds));
    EXPECT_LT(speed_at(ridden, end), 0.5);
}

inline void expect_hit_on_every_note(const Song& song, const Ridden& ridden) {
    std::vector<int> frames;
    frames.reserve(song.notes.size());
    for (const Note& note : song.notes) frames.push_back(frame_at(ridden, note.onset_seconds));
    EXPECT_EQ(met(ridden), frames);
    expect_whole_ride(song, ridden);
}

}  // namespace sledsong::testing
