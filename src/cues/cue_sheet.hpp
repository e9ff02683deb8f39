#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sledsong/cue.hpp"
#include "sledsong/draft.hpp"
#include "sledsong/result.hpp"
#include "sledsong/settings.hpp"
#include "sledsong/song.hpp"

namespace sledsong::cues {

/// How a phrase is to be ridden.
enum class Character : std::uint8_t {
    delicate,  ///< Quiet: long, low glides.
    flowing,   ///< Swoops.
    building,  ///< A crescendo: ever steeper.
    driving,   ///< Loud: short pads and much air.
};

struct Takeoff {
    int frame = 0;
    int pitch = 0;
    double note_seconds = 0;
};

/// A touchdown, and what is wanted of the ride from there to the next.
struct Landing {
    int frame = 0;
    double note_seconds = 0;  ///< In the song, before rounding to a frame.
    /// False for a soft touchdown, after a take-off or before a part that comes in late. It marks no note and is no
    /// cue.
    bool on_note = true;
    int pitch = 0;
    /// The rank of its chord's loudness among the landings, from 0 to 1.
    double strength = 0.5;
    /// The rank among the landings of the music's loudness and density around it, from 0 to 1.
    double energy = 0.5;
    /// From the last landing's top note to this one's, within an octave either way; 0 beside drums.
    double step_semitones = 0;
    /// The smoothed melody above the piece's median.
    double melody_semitones = 0;
    Character character = Character::flowing;
    /// A note to leave the ground on, before the next landing.
    std::optional<Takeoff> takeoff;
    /// The earlier landing at the same place in a passage that has come back.
    std::optional<int> echo_of;
};

/// A set piece leads from landing `first` to landing `last`, by way of those in `via`. The other landings between, and
/// the take-offs that the landings hold, are asked for only where it cannot be made.
struct SetPiece {
    CueKind kind = CueKind::loop;
    int first = 0;
    int last = 0;
    std::vector<int> via;
    std::optional<Takeoff> takeoff;
    bool climax = false;     ///< The biggest moment of the ride.
    bool backwards = false;  ///< A flip that is a back flip, or a turn after which he rides backwards.
};

/// What should happen when. It comes from the music alone, before any search.
struct CueSheet {
    double music_start_seconds = 0;    ///< Ride time is song time plus this.
    int last_note_frame = 0;           ///< Rounded up; the ride lasts at least so long.
    std::vector<Landing> landings;     ///< In order, and never empty.
    std::vector<Cue> refused;          ///< Asked for by a draft, where no ride could do it.
    std::vector<int> phrase_frames;    ///< On which each phrase begins.
    std::vector<SetPiece> set_pieces;  ///< In order, and apart from each other.
};

/// For one rider who follows all the chosen parts.
Result<CueSheet> write_cue_sheet(const Song& song, const Settings& settings);

/// One for each of the settings' riders. They share their start and their energy, so that they keep one pace.
Result<std::vector<CueSheet>> write_cue_sheets(const Song& song, const Settings& settings,
                                               const std::optional<std::vector<DraftCue>>& draft = {});

}  // namespace sledsong::cues
