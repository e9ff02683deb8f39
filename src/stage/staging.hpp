#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sledsong/cue.hpp"
#include "sledsong/draft.hpp"
#include "sledsong/result.hpp"
#include "sledsong/settings.hpp"
#include "sledsong/song.hpp"
#include "sledsong/track.hpp"
#include "stage/tuning.hpp"

namespace sledsong::stage {

inline int count_of(const auto& items) { return static_cast<int>(items.size()); }

/// From one frame to a later one.
struct Span {
    int first = 0;
    int last = 0;

    int frames() const { return last - first; }
    bool holds(int frame) const { return first <= frame && frame <= last; }
    bool surrounds(int frame) const { return first < frame && frame < last; }
    bool overlaps(Span other) const { return first < other.last && other.first < last; }
};

struct Takeoff {
    int frame = 0;
    int pitch = 0;
    double note_seconds = 0;
};

/// A frame on which he strikes a new line. The time from one to the next is a hop.
struct Hit {
    int frame = 0;
    double note_seconds = 0;  ///< In the song, before rounding to a frame.
    bool on_note = true;      ///< False for a soft touchdown after a take-off. It is no cue.
    bool on_tune = false;
    int pitch = 0;
    int held_frames = 0;    ///< For which its note sounds.
    double strength = 0.5;  ///< The rank of its chord's loudness among the hits, from 0 to 1.
    double weight = 0;      ///< How much its chord calls for a hit.
    double energy = 0.5;    ///< As in `listen::Arc`.
    double intensity = 0.5;
    double step_semitones = 0;       ///< From the last hit's note, within an octave either way; 0 beside drums.
    int echo_frame = 0;              ///< Where the same music was first heard: its own frame, unless it has come back.
    std::optional<Takeoff> takeoff;  ///< A note to leave the ground on, before the next hit.
};

using Hits = std::vector<Hit>;

/// The index of the first hit on or after `frame`; the number of hits if there is none.
int first_hit_from(const Hits& hits, int frame);

/// A figure or set piece at its place in the ride.
struct Placement {
    CueKind kind = CueKind::loop;
    /// The frames on which it begins, changes course and ends. Each has a hit, but for the inner ones of ground.
    std::vector<int> marks;
    std::vector<Span> rests;  ///< He passes over the hits within these.
    double size = 0.5;        ///< From 0 to 1.
    std::uint64_t form = 0;   ///< The seed of its proportions, which music that comes back shares.
    bool upwards = false;     ///< For a figure that can go either way.
    bool climax = false;
    bool asked = false;      ///< By a cue sheet.
    int partner_frame = -1;  ///< Where a turn begins that is given up along with this one.
    int easings = 0;         ///< How often it has been made gentler.

    Span span() const { return {marks.front(), marks.back()}; }
};

struct Phrase {
    int frame = 0;
    int section = 0;
    int echo_of = 0;  ///< The earliest phrase that is the same music, which may be itself.
};

/// The phrases that one figure fills.
struct Passage {
    Span span;
    int echo_of = 0;       ///< The earliest passage that is the same music, which may be itself.
    int shift_frames = 0;  ///< From that one's notes to the same notes in this.
};

/// What should happen when, for one rider. It comes from the music alone, before any search.
struct Staging {
    double music_start_seconds = 0;  ///< Ride time is song time plus this.
    int last_note_frame = 0;         ///< Rounded up; the ride lasts at least so long.
    int climax_frame = 0;
    Hits hits;  ///< In order, and never empty. They include those that a placement passes over.
    std::vector<Phrase> phrases;
    std::vector<Section> sections;
    std::vector<Passage> passages;
    std::vector<Placement> placements;    ///< The figures in order, and then the set pieces, which lie over them.
    std::vector<Placement> understudies;  ///< For the figures that have to be given up, plainer ones, the best first.
    std::vector<Cue> refused;             ///< Asked for by a cue sheet, where no ride could do it.
    std::vector<Span> quick_hops;         ///< In an ensemble, everyone's, since the quickest sets the pace of all.

    /// Those that no placement passes over.
    Hits hits_to_ride() const;

    /// Makes these placements gentler. One that has been eased `most_easings` times is taken out, with its partner.
    void ease(const std::vector<int>& places, int most_easings);
};

/// For one rider, whatever the settings' number.
Result<Staging> stage_solo(const Song& song, Settings settings);

/// One for each of the settings' riders. They share their start and their energy, so that they keep one pace.
Result<std::vector<Staging>> stage_song(const Song& song, const Settings& settings, const Tuning& tuning = {},
                                        const std::optional<std::vector<DraftCue>>& draft = {});

}  // namespace sledsong::stage
