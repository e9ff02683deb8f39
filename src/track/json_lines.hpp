#pragma once

#include "json/json.hpp"
#include "track/line_list.hpp"

namespace sledsong::track {

/// Adds each object of `lines` to the list.
json::ListStream line_objects(LineList& lines);

/// Adds each row of `linesArray`, or of `linesArrayCompressed` once that is unpacked.
json::ListStream line_rows(std::string_view key, LineList& lines);

}  // namespace sledsong::track
