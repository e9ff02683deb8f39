#pragma once

#include "json/field.hpp"
#include "json/writer.hpp"
#include "sledsong/music.hpp"

/// The `music` member of the `sledsong` block.
namespace sledsong::track {

ShownMusic read_shown_music(const json::Field& object);
void write_shown_music(json::JsonWriter& json, const ShownMusic& music);

Lyrics read_lyric_list(const json::Field& list);
void write_lyric_list(json::JsonWriter& json, const Lyrics& lyrics);

}  // namespace sledsong::track
