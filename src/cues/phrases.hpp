#pragma once

#include <vector>

#include "cues/chords.hpp"
#include "cues/cue_sheet.hpp"
#include "cues/metre.hpp"
#include "cues/repeats.hpp"

namespace sledsong::cues {

/// The chords from `first` up to the next phrase's.
struct Phrase {
    int first = 0;
    /// How plainly something new begins here: about 1 after a rest, or where the music changes or comes back.
    double novelty = 0;
    bool opens_section = false;
    Character character = Character::flowing;
};

/// In order, from the first chord. A phrase that comes back has the character that it had at first.
std::vector<Phrase> find_phrases(const Chords& chords, const Metre& metre, const Echoes& echoes);

const Phrase& phrase_of(const std::vector<Phrase>& phrases, int chord);

}  // namespace sledsong::cues
