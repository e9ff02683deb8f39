#pragma once

#include <string_view>

#include "json/writer.hpp"
#include "sledsong/settings.hpp"

namespace sledsong::wasm {

/// Reads an object with the saved track's keys and perhaps a `preset`. A value may also be text as a user types it.
Result<Settings> read_typed_settings(std::string_view json_text);

/// An object with every key, and each value as a user would type it.
void write_typed_settings(json::JsonWriter& json, const Settings& chosen);

}  // namespace sledsong::wasm
