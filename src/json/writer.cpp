#include "json/writer.hpp"

#include <fmt/format.h>

namespace sledsong::json {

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

void JsonWriter::value(const Json& json) {
    if (const auto* on = std::get_if<bool>(&json.value)) return value(*on);
    if (const auto* number = std::get_if<double>(&json.value)) return value(*number);
    if (const auto* text = std::get_if<std::string>(&json.value)) return value(std::string_view(*text));
    if (const auto* elements = std::get_if<Json::List>(&json.value)) return list(*elements);
    const auto* members = std::get_if<Json::Object>(&json.value);
    if (members == nullptr) return null();
    object([&] {
        for (const JsonMember& member : *members) foreign_member(member);
    });
}

void JsonWriter::foreign_member(const JsonMember& member) {
    append(json_string(member.key) + ':');
    value(member.json);
}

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

}  // namespace sledsong::json
