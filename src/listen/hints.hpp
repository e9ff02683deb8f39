#pragma once

#include "listen/candidates.hpp"

/// What a file says of a part, apart from its notes.
namespace sledsong::listen {

/// 1 for a name such as "Melody" or "Lead vocal", -1 for one such as "Backing" or "Chords", and else 0.
int name_hint(const Part& part);

/// From -1 for an instrument that hardly ever has a band's tune to 1 for one that often stands in for the singer.
double instrument_hint(const Part& part);

/// From 0 to 1: how well the voice's notes and the lyrics' syllables fall together.
double lyrics_hint(const Voice& voice, const std::vector<double>& syllable_seconds);

}  // namespace sledsong::listen
