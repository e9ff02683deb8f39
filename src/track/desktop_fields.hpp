#pragma once

#include "json/field.hpp"
#include "json/writer.hpp"
#include "sledsong/track.hpp"

/// The JSON fields that only the Community Edition and LROverhaul heed.
namespace sledsong::track {

/// These rules, with whatever gravity the fields give.
Rules with_desktop_gravity(const json::Field& root, Rules rules);

/// Gravity is among the rules where they heed it, and among the kept fields elsewhere, so changing them loses nothing.
void change_rules(Track& track, Rules rules);

void write_gravity(json::JsonWriter& json, const Rules& rules);

/// Whether it keeps a gravity that its rules ignore.
bool ignores_gravity(const Track& track);

/// The Community Edition takes a missing background for black, as its lines are. This writes linerider.com's paper,
/// unless the track keeps a colour of its own.
void write_background(json::JsonWriter& json, const Track& track);

/// The fields that `write_background` would give back, and so need not be kept.
std::span<const std::string_view> usual_background_keys(const json::Field& root);

}  // namespace sledsong::track
