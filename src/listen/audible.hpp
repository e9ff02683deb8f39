#pragma once

#include <map>
#include <vector>

#include "sledsong/song.hpp"

namespace sledsong::listen {

/// How far each channel is turned up, by its volume and expression. The levels are 1 where a song sets neither.
class Faders {
public:
    explicit Faders(const Song& song);

    /// The highest while the note sounds, since a note may swell from nothing.
    double level_of(const Note& note) const;

private:
    struct Change {
        double seconds = 0;
        double level = 0;
    };

    std::vector<int> ports_;                      ///< By part.
    std::map<int, std::vector<Change>> changes_;  ///< By 16 times the port, plus the channel.
};

/// Without the notes of velocity 1 and those on a muted channel.
std::vector<Note> audible_notes(const Song& song);

}  // namespace sledsong::listen
