#pragma once

#include <vector>

#include "hearing/novelty.hpp"
#include "sledsong/song.hpp"

namespace sledsong::hearing {

/// Follows the beat through small changes of tempo, with three or four to a bar. None where there is no pulse.
std::vector<Beat> find_beats(const Novelty& novelty, const std::vector<Note>& notes);

}  // namespace sledsong::hearing
