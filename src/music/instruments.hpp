#pragma once

#include <string_view>

namespace sledsong::music {

/// The General MIDI instrument of a program, from 0 to 127.
std::string_view instrument_name(int program);

}  // namespace sledsong::music
