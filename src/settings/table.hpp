#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "sledsong/settings.hpp"

namespace sledsong::settings {

/// A choice is held as its name, and a subset as a list. A setting that is left open, such as the end of an excerpt,
/// holds nothing.
using Value = std::variant<std::monostate, bool, double, std::string>;

/// A `choice` is one of a setting's `choices`, and a `subset` is any number of them.
enum class Kind { number, whole_number, time, choice, subset, toggle, text };

/// Reaches a member of `Settings`, whatever its type.
struct Member {
    Value (*get)(const Settings&) = nullptr;
    void (*put)(Settings&, const Value&) = nullptr;  ///< Trusts the value; `assign` checks it first.
};

/// The one declaration of a setting. Flags, the saved track and docs/settings.md follow from it.
struct Setting {
    std::string_view flag;  ///< Without the dashes.
    std::string_view key;   ///< In the saved track.
    std::string_view label;
    Kind kind = Kind::number;
    double least = 0;
    double most = 0;
    std::string_view zero_word;  ///< If it has one, a number may also be 0, and this word means 0.
    std::span<const std::string_view> choices;
    bool prominent = false;   ///< One of the few that matter most.
    bool whole_ride = false;  ///< No direction can change it for a span.
    Member member;
    std::string_view help;
};

std::span<const Setting> table();

/// Null where there is no such setting.
const Setting* find_by_key(std::string_view key);

}  // namespace sledsong::settings
