#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "settings/table.hpp"
#include "sledsong/result.hpp"

namespace sledsong::settings {

/// Whether the value has the setting's type and is within its range.
bool allows(const Setting& setting, const Value& value);

/// What it allows, to follow "must be": "a number from 0.3 to 10".
std::string allowed_text(const Setting& setting);

/// As a user would type it; empty for a setting that is left open.
std::string text_of(const Value& value);

/// What a user typed, in any letter case, if the setting allows it.
Result<Value> value_typed(const Setting& setting, std::string_view text);

/// Sets it from what a user typed, in any letter case. On an error the settings stay as they were.
[[nodiscard]] std::optional<Error> assign(Settings& settings, const Setting& setting, std::string_view text);

}  // namespace sledsong::settings
