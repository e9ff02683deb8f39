#pragma once

#include "directions/words.hpp"
#include "stage/staging.hpp"

namespace sledsong::stage {

/// What a mood, a new take, a preset or a setting makes of the way that he would have ridden.
Change changed_by(const Direction& direction, const directions::Word& word, Change before);

/// Whether the two choose other notes, and whether they choose other figures or set pieces.
bool differ_in_notes(const Settings& one, const Settings& other);
bool differ_in_figures(const Settings& one, const Settings& other);

/// Sees that one of the changes begins on the frame, and returns its place.
std::size_t split_changes_at(int frame, std::vector<Change>& changes, const Change& usual);

}  // namespace sledsong::stage
