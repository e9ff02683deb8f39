#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "sledsong/cue.hpp"
#include "sledsong/settings.hpp"
#include "sledsong/track.hpp"
#include "stage/refusal.hpp"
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

inline constexpr Span all_time{0, std::numeric_limits<int>::max() / 2};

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
    double lift = 1;                 ///< Of the usual length of the flights to and from it.
    bool asked = false;              ///< By a direction, so that nothing may pass over it.
    bool carries_on = false;         ///< It is no hit at all: a new guide takes him up here, on the line that he is on.
};

/// A touchdown on no note, in music like that of `near`.
Hit soft_landing(int frame, const Hit& near);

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
    bool asked = false;      ///< By a cue sheet or a direction.
    int direction = -1;      ///< The one that asked for it.
    bool optional = false;   ///< Something has been laid over it, so it is a cue only if the ride still shows it.
    int partner_frame = -1;  ///< Where a turn begins that is given up along with this one.
    int easings = 0;         ///< How often it has been made gentler.

    Span span() const { return {marks.front(), marks.back()}; }
    Cue cue() const { return {.kind = kind, .frame = marks.front(), .end_frame = marks.back()}; }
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

enum class Mood { usual, calm, wild };

/// What directions ask of a stretch, besides its settings.
struct Manner {
    Mood mood = Mood::usual;
    bool keeps_notes = false;  ///< Nothing may pass over a hit.
};

/// How directions would have him ride, from its frame until the next change.
struct Change {
    int frame = 0;
    Settings settings;
    Manner manner;
};

/// An ensemble cannot turn, so its lanes run on whatever the layout.
inline bool keeps_to_a_shaft(const Settings& settings) {
    return settings.layout == Layout::tall && settings.riders == 1;
}

/// Those of the last change up to the frame.
const Settings& settings_at(int frame, const std::vector<Change>& changes, const Settings& usual);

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
    std::vector<Refusal> refused;
    std::vector<Cue> sheet_cues;    ///< The hits and take-offs that a cue sheet asks for.
    std::vector<Change> changes;    ///< In order.
    std::vector<Span> rests;        ///< In which directions want no hit.
    bool plain_ending = false;      ///< He only comes to rest, since no way through the settings' ending was found.
    bool begins_backwards = false;  ///< Only an excerpt does.
    std::vector<Span> quick_hops;   ///< In an ensemble, everyone's, since the quickest sets the pace of all.

    /// Those that no placement passes over.
    Hits hits_to_ride() const;

    /// The melody's steps are handed on to the hits that remain.
    void erase_hits(const std::function<bool(const Hit&)>& goes);
    /// Takes out the hits of the span that placements pass over, so that they stay out whatever becomes of those.
    void erase_passed_hits(Span span);
    void sort_placements();

    /// Makes these placements gentler. One that has been eased `most_easings` times is taken out, with its partner.
    /// Returns those.
    std::vector<Placement> ease(const std::vector<int>& places, int most_easings);

    /// They are no longer given up along with their partners.
    void keep_turns_before(int frame);
    /// He has ridden up to the frame, so no later easing may change what comes before it.
    void fix_up_to(int frame);
};

/// How often the placements turn him back from the frame on.
int turns_from(int frame, const Staging& staging);

}  // namespace sledsong::stage
