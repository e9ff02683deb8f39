#pragma once

#include <filesystem>
#include <vector>

#include "math/random.hpp"
#include "sledsong/song.hpp"

namespace sledsong::bench {

/// A song whose notes are parted by what a listener makes of them.
struct Score {
    Song song;  ///< With the tune's notes too.
    std::vector<Note> tune;
    bool is_labelled = false;  ///< By people, rather than by listening.
    bool keeps_beat = false;   ///< Its stated beats are its real ones.
};

/// The MIDI files under a folder. A NAME.tune.tsv gives a file's tune.
std::vector<Score> read_scores(const std::filesystem::path& folder);

/// A stretch of it from time 0, in another key and tempo, on one port, and perhaps on other instruments.
Score arranged(const Score& score, double seconds, math::Random& random);

}  // namespace sledsong::bench
