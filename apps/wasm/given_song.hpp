#pragma once

#include <string>

#include "buffers.hpp"
#include "sledsong/song.hpp"

namespace sledsong::wasm {

/// What was heard in a recording, as bytes that the host can hand back in place of a MIDI file. They are never saved.
std::string packed(const Song& heard);

/// Takes the given file and name.
Result<Song> given_song(Buffer buffer = file_in);

}  // namespace sledsong::wasm
