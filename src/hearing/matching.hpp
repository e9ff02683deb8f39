#pragma once

#include <vector>

#include "sledsong/song.hpp"

namespace sledsong::hearing {

/// A written chord, and when it was heard.
struct Match {
    double written_seconds = 0;
    double heard_seconds = 0;
};

struct Matching {
    std::vector<Match> matches;  ///< In order of both times.
    double evidence_bits = 0;    ///< How much likelier they are for the same music than for other music.
};

/// Follows a performance through its score. Either may have more before or after, but nothing is left out or repeated.
Matching match_notes(const std::vector<Note>& written, const std::vector<Note>& heard);

}  // namespace sledsong::hearing
