#pragma once

#include <span>
#include <vector>

#include "sledsong/result.hpp"
#include "sledsong/settings.hpp"
#include "sledsong/song.hpp"

namespace sledsong::cues {

/// The frame of the first landing.
inline constexpr int run_up_frames = 70;

/// The notes that he follows: those of the chosen parts, within the excerpt. All times are in seconds of the song.
class Score {
public:
    static Result<Score> of(const Song& song, const Settings& settings);

    /// The same stretch of the song, with only some of its notes.
    Score with_only(std::vector<Note> notes) const;

    /// In order of time, and never empty.
    const std::vector<Note>& notes() const { return notes_; }
    double music_start_seconds() const { return music_start_seconds_; }
    /// Of any part, followed or not; rounded up.
    int last_note_frame() const { return last_note_frame_; }

    int frame_at(double seconds) const;

    std::span<const Note> notes_near(int frame, double reach_seconds) const;
    /// The sum of those notes' velocities.
    double loudness_near(int frame, double reach_seconds) const;

private:
    Score(std::vector<Note> notes, double music_start_seconds, int last_note_frame);

    std::vector<Note> notes_;
    std::vector<double> velocity_before_;  ///< A running sum, one longer than the notes.
    double music_start_seconds_;
    int last_note_frame_;
};

}  // namespace sledsong::cues
