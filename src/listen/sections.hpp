#pragma once

#include "listen/cutting.hpp"

namespace sledsong::listen {

/// `phrases` are pieces of `notes`, which is the row of `line`.
std::vector<Section> find_sections(const std::vector<Piece>& phrases, const Row& notes, const LeadLine& line,
                                   const Onsets& onsets);

}  // namespace sledsong::listen
