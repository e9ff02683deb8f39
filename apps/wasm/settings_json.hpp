#pragma once

#include <string_view>

#include "sledsong/settings.hpp"

namespace sledsong::wasm {

/// Reads an object with the saved track's keys and perhaps a `preset`. A value may also be text as a user types it.
Result<Settings> read_typed_settings(std::string_view json_text);

}  // namespace sledsong::wasm
