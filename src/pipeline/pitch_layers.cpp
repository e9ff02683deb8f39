#include "pipeline/pitch_layers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "ride/chains.hpp"
#include "theme/palette.hpp"

namespace sledsong::pipeline {
namespace {

constexpr int semitones_per_octave = 12;
/// Clear of the scenery's layers, which follow the pitches'.
constexpr std::int32_t boost_layer = 100;

/// By layer id. The hues go once round Oklab's circle at nearly one lightness, so a scale runs through the rainbow and
/// each colour has a contrast of over 3:1 with both white and near-black.
constexpr std::array<std::string_view, 1 + semitones_per_octave> layer_names{
    "#000000Base Layer", "#e64343C", "#ec6805C#", "#c38608D", "#869901D#", "#06a141E", "#0ca38cF",
    "#019bb8F#",         "#0485f7G", "#6464edG#", "#9b5ce4A", "#c652c5A#", "#ea5096B"};

void colour_riders(Track& track, std::span<const std::size_t> first_lines) {
    for (std::size_t rider = 0; rider < first_lines.size(); ++rider) {
        const std::int32_t id = first_rider_layer + static_cast<std::int32_t>(rider);
        track.layers.push_back(
            {.id = id, .name = fmt::format("{:.7}Rider {}", layer_names[1 + theme::hue_of(rider)], rider + 1)});
        for (Line& line : std::span(track.lines).subspan(first_lines[rider])) {
            if (line.type != LineType::scenery && line.layer != boost_layer) line.layer = id;
        }
    }
}

}  // namespace

void colour_pads(Track& track, std::span<const Cue> cues, std::span<const std::size_t> first_lines) {
    track.layers.clear();
    for (const std::string_view name : layer_names) {
        track.layers.push_back({.id = static_cast<std::int32_t>(track.layers.size()), .name = std::string(name)});
    }
    const std::vector<bool> boost = ride::find_boost(track.lines);
    // linerider.com paints layers in their order, so this one lies under every colour.
    if (std::ranges::count(boost, true) > 0)
        track.layers.insert(track.layers.begin() + 1, {.id = boost_layer, .name = "#000000Boost"});
    for (std::size_t i = 0; i < track.lines.size(); ++i) {
        if (track.lines[i].type != LineType::scenery) track.lines[i].layer = boost[i] ? boost_layer : 0;
    }
    if (first_lines.size() > 1) return colour_riders(track, first_lines);
    const std::vector<ride::Stroke> strokes = ride::strokes_of(cues, track.lines);
    for (std::size_t i = 0; i < cues.size(); ++i) {
        if (cues[i].pitch < 0) continue;
        for (const std::uint32_t place : strokes[i].lines)
            track.lines[place].layer = 1 + cues[i].pitch % semitones_per_octave;
    }
}

}  // namespace sledsong::pipeline
