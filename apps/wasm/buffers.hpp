#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "sledsong/result.hpp"

#define SLEDSONG_EXPORT(name) extern "C" [[clang::export_name(name)]]

/// Told the share done, from 0 to 1. Returning false cancels.
extern "C" [[clang::import_module("host"), clang::import_name("progress")]] bool host_progress(double share);

/// How the host and the module talk. The host fills the input buffers, calls a command, and reads the output buffers.
/// The module owns them all, so the host has nothing to free.
namespace sledsong::wasm {

enum Buffer : std::uint32_t {
    file_in,
    name_in,  ///< The title of a song that has no legible one.
    settings_in,
    reply_out,       ///< A JSON report, or an error's message.
    bytes_out,       ///< A file, or a table of doubles.
    edits_in,        ///< A JSON list of edited cues, or null.
    second_file_in,  ///< The track that a new take begins as, or what a song is matched with.
    directions_in,   ///< A JSON list, or nothing.
    lyrics_in,       ///< The text of a file of lyrics, or nothing.
    theme_in,        ///< A theme's name, or the text of its file.
    title_in,        ///< In place of the song's own, or nothing.
    look_in,         ///< A JSON object.
    buffer_count,
};

enum class Status : std::int32_t { done, bad_input, cancelled, failed };

/// Leaves the buffer empty.
std::string take(Buffer buffer);

Status replied(std::string json, std::string bytes = {});
Status replied(std::string json, std::span<const double> table);
Status refused(const Error& error);

}  // namespace sledsong::wasm
