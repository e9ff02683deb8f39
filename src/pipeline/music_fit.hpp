#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sledsong/song.hpp"
#include "sledsong/track.hpp"

/// Puts any track in step with its music, whichever program saved it and whatever that dropped.
namespace sledsong::pipeline {

struct MusicFit {
    /// The track's own, moved to this music; or else one whose cues are the hits and take-offs that fall on notes.
    Choreography choreography;
    int hit_count = 0;  ///< Only the hard ones, or the take-offs, where those fit the music better.
    int hits_on_notes = 0;
    bool matches = false;    ///< More are on notes than luck explains.
    bool ambiguous = false;  ///< Another start would do nearly as well, and nothing speaks for this one.
};

struct FitHints {
    std::string_view file_name;  ///< The music's, which the track may name with an offset.
    /// Where in the music the track's own music starts, if the user has said. Without a `sledsong` block, that is where
    /// the ride starts.
    std::optional<double> offset_seconds;
    bool heard = false;  ///< The song's notes come from a recording.
};

/// The start that the track states holds unless the ride shows another. With no sign of either, it is 0.
MusicFit fit_music(const Track& track, const Song& song, const FitHints& hints = {});

/// "The music starts 1.750 s into the ride; 8 of 9 hits are on notes"
std::string fit_text(const MusicFit& fit);

}  // namespace sledsong::pipeline
