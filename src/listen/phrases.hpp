#pragma once

#include "listen/cutting.hpp"

namespace sledsong::listen {

/// The lead's notes as a row to cut into phrases. Its edges are the breaths, so a pickup goes with what follows it.
Row row_of_notes(const LeadLine& line, bool is_heard);

std::vector<Piece> find_phrases(const Row& notes);

}  // namespace sledsong::listen
