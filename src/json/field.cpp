#include "json/field.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "json/writer.hpp"

namespace sledsong::json {
namespace {

std::string described(const Json& json) {
    if (const auto* on = std::get_if<bool>(&json.value)) return *on ? "true" : "false";
    if (const auto* number = std::get_if<double>(&json.value)) return fmt::format("{}", *number);
    if (const auto* text = std::get_if<std::string>(&json.value)) return json_string(text->substr(0, 40));
    if (std::holds_alternative<Json::List>(json.value)) return "a list";
    return std::holds_alternative<Json::Object>(json.value) ? "an object" : "null";
}

}  // namespace

Field Field::operator[](std::string_view key) const {
    Field child = *this;
    child.json_ = nullptr;
    child.parent_ = this;
    child.key_ = key;
    child.index_.reset();
    if (const auto* members = peek<Json::Object>()) {
        // Of a repeated key the last counts, as in JavaScript.
        for (const JsonMember& member : *members) {
            if (member.key == key) child.json_ = &member.json;
        }
    } else {
        expect("an object");
    }
    return child;
}

Field Field::at(std::size_t index) const {
    Field child = *this;
    child.json_ = index < list_size() ? &(*peek<Json::List>())[index] : nullptr;
    child.parent_ = this;
    child.key_ = {};
    child.index_ = index;
    return child;
}

double Field::number(double least, double most) const {
    const auto* number = peek<double>();
    if (number != nullptr && *number >= least && *number <= most) return *number;
    expect(number == nullptr ? "a number" : fmt::format("from {} to {}", least, most));
    return least;
}

std::int32_t Field::whole_number(std::int32_t least, std::int32_t most) const {
    const double given_number = number(least, most);
    if (given_number != std::floor(given_number)) expect("a whole number");
    return static_cast<std::int32_t>(given_number);
}

std::string Field::text() const {
    if (const auto* text = peek<std::string>()) return *text;
    expect("text");
    return {};
}

double Field::number_or(double fallback) const {
    if (const auto* number = peek<double>()) return *number;
    if (given()) expect("a number");
    return fallback;
}

bool Field::flag_or(bool fallback) const {
    if (const auto* on = peek<bool>()) return *on;
    if (const auto* number = peek<double>(); number != nullptr && (*number == 0 || *number == 1)) return *number == 1;
    if (given()) expect("true or false");
    return fallback;
}

std::size_t Field::list_size() const {
    if (const auto* list = peek<Json::List>()) return list->size();
    if (given()) expect("a list");
    return 0;
}

std::string Field::members_but(std::span<const std::string_view> known) const {
    const auto* members = peek<Json::Object>();
    if (members == nullptr) return {};
    std::vector<const JsonMember*> others;
    for (const JsonMember& member : *members) {
        if (std::ranges::find(known, member.key) == known.end()) others.push_back(&member);
    }
    std::ranges::stable_sort(others, {}, &JsonMember::key);
    JsonWriter json;
    for (const JsonMember* member : others) json.foreign_member(*member);
    return std::move(json).fragment();
}

void Field::refuse(std::string_view complaint) const {
    if (fault_->has_value()) return;
    const std::string name = place();
    *fault_ = Error{fmt::format("{} {}", name.empty() ? "a track" : name, complaint)};
}

void Field::expect(std::string_view wanted) const {
    refuse(json_ == nullptr ? "is missing" : fmt::format("must be {}, not {}", wanted, described(*json_)));
}

std::string Field::place() const {
    std::string path;
    for (const Field* field = this; field != nullptr; field = field->parent_) {
        if (field->index_) path.insert(0, fmt::format("[{}]", *field->index_));
        if (!field->key_.empty()) path.insert(0, fmt::format(".{}", field->key_));
    }
    return path.starts_with('.') ? path.substr(1) : path;
}

}  // namespace sledsong::json
