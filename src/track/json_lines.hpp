#pragma once

#include "track/json.hpp"
#include "track/line_list.hpp"

namespace sledsong::track {

/// Adds each object of `lines` to the list.
ListStream line_objects(LineList& lines);

/// Adds each row of `linesArray`, or of `linesArrayCompressed` once that is unpacked.
ListStream line_rows(std::string_view key, LineList& lines);

}  // namespace sledsong::track
