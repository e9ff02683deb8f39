#pragma once

#include <vector>

#include "hearing/attention.hpp"
#include "sledsong/song.hpp"

namespace sledsong::hearing {

/// They have no parts yet, and one note may be among several. The first three are lines, in order of time.
struct HeardNotes {
    std::vector<Note> sung;
    std::vector<Note> played_lead;
    std::vector<Note> bass;
    std::vector<Note> drums;
    std::vector<Note> pitched;
};

/// Those that start in the block that is attended to.
void add_notes(const Attention& attention, HeardNotes& notes);

}  // namespace sledsong::hearing
