#pragma once

#include <string>
#include <vector>

#include "sledsong/settings.hpp"
#include "sledsong/song.hpp"

namespace sledsong::stage {

/// What one rider of an ensemble plays.
struct Voice {
    std::vector<Note> notes;  ///< In order of time, and at least one.
    std::string name;
};

/// Shares out the notes, which are in order of time, as `--voices` says. Without that the highest voice comes first,
/// and drums last. Whole parts stay together where that leaves everyone enough to do; otherwise the notes are split
/// by pitch.
Result<std::vector<Voice>> voices_for(const Song& song, const std::vector<Note>& notes, const Settings& settings);

}  // namespace sledsong::stage
