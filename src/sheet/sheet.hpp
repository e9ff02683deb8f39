#pragma once

#include <string_view>

namespace sledsong::sheet {

/// Whether a text that nobody has called a cue sheet is meant as one, if perhaps with a mistake.
bool is_cue_sheet(std::string_view bytes);

}  // namespace sledsong::sheet
