#pragma once

#include <span>
#include <vector>

#include "sledsong/song.hpp"
#include "sledsong/track.hpp"

/// Cues for a track that has none, from its ride.
namespace sledsong::pipeline {

struct ShownCue {
    Cue cue;
    double speed_px_per_frame = 0;  ///< Into the line that he strikes.
};

/// Every landing, bump and take-off that can be seen, in order of time. A hit has a pitch, of any octave, only if its
/// line's layer is named after one.
std::vector<ShownCue> cues_shown_by(const Track& track);

/// Those that are within the window of a note, with its pitch.
std::vector<Cue> cues_on_notes(std::span<const ShownCue> cues, std::span<const Note> notes, double music_start_seconds,
                               double window_seconds);

}  // namespace sledsong::pipeline
