#include "track/line_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "math/vec2.hpp"
#include "track/field.hpp"
#include "track/limits.hpp"

namespace sledsong::track {
namespace {

/// linerider.com takes any type that it does not know for scenery.
LineType line_type(std::int32_t code) {
    if (code == 0) return LineType::plain;
    return code == 1 ? LineType::red : LineType::scenery;
}

void read_extensions(const Field& field, Line& line) {
    line.from_extended = field["leftExtended"].flag_or(false);
    line.to_extended = field["rightExtended"].flag_or(false);
    // The older spelling wins wherever it is not 0, as in linerider.com.
    const std::int32_t bits = field["extended"].given() ? field["extended"].whole_number(0, 3) : 0;
    if (bits == 0) return;
    line.from_extended = (bits & 1) != 0;
    line.to_extended = (bits & 2) != 0;
}

Line read_line(const Field& field) {
    const auto coordinate = [&](std::string_view key) { return field[key].number(-furthest_px, furthest_px); };
    Line line{.id = field["id"].whole_number(),
              .type = line_type(field["type"].whole_number()),
              .from = {coordinate("x1"), coordinate("y1")},
              .to = {coordinate("x2"), coordinate("y2")},
              .flipped = field["flipped"].flag_or(false),
              .layer = field["layer"].whole_number_or(0)};
    read_extensions(field, line);
    if (line.type == LineType::scenery) line.width = field["width"].number_or(1);
    if (line.type == LineType::red && field["multiplier"].number_or(1) != 1) {
        field["multiplier"].refuse("is not 1, and Sledsong cannot ride other multipliers yet");
    }
    return line;
}

}  // namespace

std::optional<Error> LineReader::take(const Json& element) {
    if (lines_.size() == most_lines) return Error{fmt::format("it has more lines than the limit of {}", most_lines)};
    std::optional<Error> fault;
    const Line line = read_line(Field(element, "lines", lines_.size(), fault));
    if (fault) return fault;
    lines_.push_back(line);
    if (line.type != LineType::scenery) solid_length_px_ += length(line.to - line.from);
    if (solid_length_px_ <= most_solid_length_px) return std::nullopt;
    return Error{fmt::format("its solid lines add up to more than the limit of {} px", most_solid_length_px)};
}

Result<std::vector<Line>> LineReader::finish() && {
    std::vector<std::int32_t> ids(lines_.size());
    std::ranges::transform(lines_, ids.begin(), &Line::id);
    std::ranges::sort(ids);
    if (const auto repeated = std::ranges::adjacent_find(ids); repeated != ids.end()) {
        return Error{fmt::format("two lines have the id {}", *repeated)};
    }
    return std::move(lines_);
}

}  // namespace sledsong::track
