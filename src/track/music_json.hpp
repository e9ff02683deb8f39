#pragma once

#include "sledsong/music.hpp"
#include "track/field.hpp"
#include "track/json_writer.hpp"

/// The `music` member of the `sledsong` block.
namespace sledsong::track {

ShownMusic read_shown_music(const Field& object);
void write_shown_music(JsonWriter& json, const ShownMusic& music);

Lyrics read_lyric_list(const Field& list);
void write_lyric_list(JsonWriter& json, const Lyrics& lyrics);

}  // namespace sledsong::track
