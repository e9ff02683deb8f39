#pragma once

#include "json/field.hpp"
#include "json/writer.hpp"
#include "sledsong/track.hpp"

/// The `sledsong` block of a saved track.
namespace sledsong::track {

/// Passes over settings and kinds of cue that it does not know: a later version may have written them.
Choreography read_choreography(const json::Field& block);

void write_choreography(json::JsonWriter& json, const Choreography& choreography);

/// The members alone, so that a report can add its own.
void write_cue_members(json::JsonWriter& json, const Cue& cue);

/// The text, with a space after a closing backslash, on which two of the desktop programs fail.
std::string portable_text(std::string text);

std::vector<DraftCue> read_draft(const json::Field& list);
void write_draft(json::JsonWriter& json, const std::vector<DraftCue>& cues);

std::vector<Direction> read_direction_list(const json::Field& list);
/// All but its line.
void write_direction_members(json::JsonWriter& json, const Direction& direction);

void write_sections(json::JsonWriter& json, const std::vector<Section>& sections);

}  // namespace sledsong::track
