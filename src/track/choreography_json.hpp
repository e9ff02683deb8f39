#pragma once

#include "sledsong/track.hpp"
#include "track/field.hpp"
#include "track/json_writer.hpp"

/// The `sledsong` block of a saved track.
namespace sledsong::track {

/// Passes over settings and kinds of cue that it does not know: a later version may have written them.
Choreography read_choreography(const Field& block);

void write_choreography(JsonWriter& json, const Choreography& choreography);

/// The members alone, so that a report can add its own.
void write_cue_members(JsonWriter& json, const Cue& cue);

/// The text, with a space after a closing backslash, on which two of the desktop programs fail.
std::string portable_text(std::string text);

std::vector<DraftCue> read_draft(const Field& list);
void write_draft(JsonWriter& json, const std::vector<DraftCue>& cues);

std::vector<Direction> read_direction_list(const Field& list);
/// All but its line.
void write_direction_members(JsonWriter& json, const Direction& direction);

void write_sections(JsonWriter& json, const std::vector<Section>& sections);

}  // namespace sledsong::track
