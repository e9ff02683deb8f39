#pragma once

#include <vector>

#include "sledsong/song.hpp"

namespace sledsong::stage {

/// Shares the notes, which are in order of time, among `count` riders: the highest voice first, and drums last. Whole
/// parts stay together where that leaves everyone enough to do; otherwise the notes are split by pitch. Through a long
/// rest a voice borrows a few notes of the others, so that its rider keeps up with them.
std::vector<std::vector<Note>> split_into_voices(const std::vector<Note>& notes, int count);

}  // namespace sledsong::stage
