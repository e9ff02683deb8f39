#pragma once

#include "listen/listening.hpp"
#include "listen/onsets.hpp"

namespace sledsong::listen {

/// Gives `heard` its phrases and sections, from its chords.
void find_form(Listening& heard, const Onsets& onsets);

}  // namespace sledsong::listen
