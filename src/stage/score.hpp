#pragma once

#include <vector>

#include "listen/listening.hpp"
#include "sledsong/result.hpp"
#include "stage/staging.hpp"

namespace sledsong::stage {

/// The frame of the first hit.
inline constexpr int run_up_frames = 70;
/// The earliest on which one can be asked for.
inline constexpr int earliest_hit_frame = 45;
inline constexpr int closest_hit_frames = 4;

/// Those of the whole song that `--parts` or `--voices` name.
Result<std::vector<Note>> notes_to_follow(const Song& song, const Settings& settings);

/// The notes that he follows: those of the chosen parts, within the excerpt.
struct Score {
    std::vector<Note> notes;         ///< In order of time, and never empty.
    double music_start_seconds = 0;  ///< Ride time is song time plus this.
    int last_note_frame = 0;         ///< Of any part, followed or not; rounded up.

    static Result<Score> of(const Song& song, const Settings& settings);

    int frame_at(double seconds) const;
};

/// A chord that he might hit.
struct Candidate {
    Hit hit;
    bool leads = false;
    bool pitched = false;
};

using Candidates = std::vector<Candidate>;

/// The chords of one voice, each on a frame of its own, with the energy of the `whole`.
Candidates candidates_in(const listen::Listening& voice, const listen::Listening& whole, const Score& score);

/// The index of the first on or after `frame`; their number if there is none.
int first_candidate_from(const Candidates& candidates, int frame);

/// The chord on the frame, or else one that is made after the next.
Candidate candidate_on(int frame, double seconds, const Candidates& candidates);

/// The chosen ones, with their strengths ranked among themselves and the melody's steps between them.
Hits hits_on(const Candidates& candidates, const std::vector<int>& chosen);

}  // namespace sledsong::stage
