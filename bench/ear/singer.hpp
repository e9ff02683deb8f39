#pragma once

#include <span>
#include <vector>

#include "speech.hpp"

namespace sledsong::bench {

/// Sings the notes to syllables that people spoke, with glides, vibrato and breath, in a style drawn at random. A
/// rapper slides through each note. Each note is moved to where its syllable is heard to start.
Stereo sung(std::vector<Note>& notes, bool raps, std::span<const Speech> speeches, double seconds,
            math::Random& random);

}  // namespace sledsong::bench
