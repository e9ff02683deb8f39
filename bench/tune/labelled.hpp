#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "math/random.hpp"
#include "sledsong/song.hpp"

namespace sledsong::bench {

struct TuneNote {
    double seconds = 0;
    int pitch = 0;
};

/// A song, and its tune as people labelled it.
struct Labelled {
    std::string name;
    Song song;
    std::vector<TuneNote> tune;

    /// The first word of its name.
    std::string kind() const { return name.substr(0, name.find('-')); }
    /// Whether the note is the tune's, in any octave.
    bool doubles_tune(const Note& note) const;
    bool is_tune(const Note& note) const;
};

/// Each NAME.mid that has a NAME.tune.tsv, whose rows after the first give a time, a length and a pitch. By name.
std::vector<Labelled> read_labelled(const std::filesystem::path& folder);

/// With every note at one velocity.
Labelled without_touch(Labelled piece);

/// The same music as other files would have it: in another key and tempo, with or without touch, in more or fewer
/// parts.
std::vector<Labelled> arrangements_of(const Labelled& original, math::Random& random);

}  // namespace sledsong::bench
