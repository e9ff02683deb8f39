#pragma once

#include <optional>
#include <span>
#include <vector>

#include "cues/chords.hpp"
#include "cues/metre.hpp"
#include "cues/phrases.hpp"
#include "cues/repeats.hpp"
#include "sledsong/settings.hpp"

namespace sledsong::cues {

/// All that has been heard in the music.
struct Form {
    const Chords& chords;
    const Metre& metre;
    const Echoes& echoes;
    const std::vector<Phrase>& phrases;
    const Settings& settings;
};

/// Where the music would suit a set piece.
struct Place {
    CueKind kind = CueKind::loop;
    std::vector<int> chords;  ///< Those that he lands on, from its start to its end.
    double merit = 0;
    bool climax = false;
    bool backwards = false;
};

using Places = std::vector<Place>;

/// Each gives every place for its kind, in no order. They may overlap.
namespace places {

/// Where the music runs or repeats.
Places loops(const Form& form);
/// On any chord, for a song that does too little of either.
Places loops_anywhere(const Form& form);
/// Over long notes and up to stressed ones.
Places arcs(const Form& form);
Places high_arcs(const Form& form);
Places flips(const Form& form);
/// The highest flight that the notes leave time for, down onto the greatest chord.
Places climaxes(const Form& form);
/// On a top note between two lower ones.
Places ceilings(const Form& form);
Places zigzags(const Form& form);
/// Through an even murmur of quiet notes.
Places tubes(const Form& form);
Places stairs(const Form& form);
/// On a chord much louder than those before it.
Places slams(const Form& form);
/// Through a pause before a loud chord.
Places falls(const Form& form);
Places hills(const Form& form);

/// The set piece from the first of `landings`, which are chords. It goes by way of those after it where their times
/// allow, and otherwise by other chords.
std::optional<Place> asked_for(const Form& form, CueKind kind, std::span<const int> landings);

/// A quarter pipe or a wall that turns him round on the phrase's first chord.
std::optional<Place> turn_at(const Form& form, const Phrase& phrase);

}  // namespace places
}  // namespace sledsong::cues
