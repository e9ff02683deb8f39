#include "track/json_writer.hpp"

#include <fmt/format.h>

#include "track/json.hpp"

namespace sledsong::track {

JsonWriter& JsonWriter::key(std::string_view name) {
    separate();
    text_.append("\"").append(name).append("\":");
    return *this;
}

void JsonWriter::value(double number) {
    separate();
    fmt::format_to(std::back_inserter(text_), "{}", number + 0.0);  // Adding 0 turns -0 into 0.
}

void JsonWriter::value(std::string_view text) { append(json_string(text)); }

void JsonWriter::separate() {
    if (!text_.empty() && !text_.ends_with(':') && !text_.ends_with('{') && !text_.ends_with('[')) text_ += ',';
}

void JsonWriter::append(std::string_view literal) {
    separate();
    text_ += literal;
}

void JsonWriter::open(char bracket) {
    separate();
    if (text_.ends_with(',') || text_.ends_with('[')) text_ += '\n';
    text_ += bracket;
}

}  // namespace sledsong::track
