#include "track/json_lines.hpp"

#include <array>

#include "json/field.hpp"
#include "track/limits.hpp"

namespace sledsong::track {
namespace {

constexpr auto line_keys =
    std::to_array<std::string_view>({"id", "type", "x1", "y1", "x2", "y2", "flipped", "leftExtended", "rightExtended",
                                     "extended", "layer", "width", "multiplier"});

/// linerider.com takes any type that it does not know for scenery.
LineType line_type(const json::Field& field) {
    const std::int32_t code = field.whole_number();
    if (code == 0) return LineType::plain;
    return code == 1 ? LineType::red : LineType::scenery;
}

Vec2 end_at(const json::Field& x, const json::Field& y) {
    return {x.number(-furthest_px, furthest_px), y.number(-furthest_px, furthest_px)};
}

/// The older spelling wins wherever it is not 0, as in linerider.com.
void read_extension_bits(const json::Field& field, Line& line) {
    const std::int32_t bits = field.given() ? field.whole_number(0, 3) : 0;
    if (bits == 0) return;
    line.from_extended = (bits & 1) != 0;
    line.to_extended = (bits & 2) != 0;
}

void read_multiplier(const json::Field& field, Line& line) {
    if (line.type == LineType::red && field.given()) line.multiplier = field.number(-most_multiplier, most_multiplier);
}

Line line_in_object(const json::Field& field) {
    Line line{.id = field["id"].whole_number(),
              .type = line_type(field["type"]),
              .from = end_at(field["x1"], field["y1"]),
              .to = end_at(field["x2"], field["y2"]),
              .flipped = field["flipped"].flag_or(false),
              .from_extended = field["leftExtended"].flag_or(false),
              .to_extended = field["rightExtended"].flag_or(false),
              .layer = field["layer"].whole_number_or(0)};
    read_extension_bits(field["extended"], line);
    read_multiplier(field["multiplier"], line);
    if (line.type == LineType::scenery) line.width = field["width"].number_or(1);
    return line;
}

Line line_in_row(const json::Field& row) {
    Line line{.id = row.at(1).whole_number(),
              .type = line_type(row.at(0)),
              .from = end_at(row.at(2), row.at(3)),
              .to = end_at(row.at(4), row.at(5)),
              .flipped = row.at(7).flag_or(false)};
    read_extension_bits(row.at(6), line);
    read_multiplier(row.at(10), line);
    return line;
}

json::ListStream stream_of(std::string_view key, LineList& lines, Line (*read)(const json::Field&)) {
    return {key, [key, &lines, read](const json::Json& element) {
                std::optional<Error> fault;
                const json::Field field(element, key, lines.size(), fault);
                const Line line = read(field);
                return fault ? fault : lines.add(line, field.members_but(line_keys));
            }};
}

}  // namespace

json::ListStream line_objects(LineList& lines) { return stream_of("lines", lines, line_in_object); }
json::ListStream line_rows(std::string_view key, LineList& lines) { return stream_of(key, lines, line_in_row); }

}  // namespace sledsong::track
