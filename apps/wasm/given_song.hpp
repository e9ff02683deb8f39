#pragma once

#include <string>

#include "buffers.hpp"
#include "sledsong/recording.hpp"

namespace sledsong::wasm {

/// What was heard in a recording, as bytes that the host can hand back in place of a MIDI file. They are never saved.
std::string packed(const Song& heard);

/// To be put before a song's bytes, which then stand for it as it was performed.
std::string packed(const Timing& timing);

/// Takes the given file and name.
Result<Song> given_song(Buffer buffer = file_in);

}  // namespace sledsong::wasm
