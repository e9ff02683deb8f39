#include "pipeline/pitch_layers.hpp"

#include <array>
#include <string_view>
#include <unordered_map>

namespace sledsong::pipeline {
namespace {

constexpr int semitones_per_octave = 12;

/// By layer id. The hues go once round Oklab's circle at nearly one lightness, so a scale runs through the rainbow and
/// each colour has a contrast of over 3:1 with both white and near-black.
constexpr std::array<std::string_view, 1 + semitones_per_octave> layer_names{
    "#000000Base Layer", "#e64343C", "#ec6805C#", "#c38608D", "#869901D#", "#06a141E", "#0ca38cF",
    "#019bb8F#",         "#0485f7G", "#6464edG#", "#9b5ce4A", "#c652c5A#", "#ea5096B"};

}  // namespace

void colour_pads(Track& track, std::span<const Cue> cues) {
    track.layers.clear();
    for (const std::string_view name : layer_names) {
        track.layers.push_back({.id = static_cast<std::int32_t>(track.layers.size()), .name = std::string(name)});
    }
    std::unordered_map<std::int32_t, std::int32_t> layer_of_pad;
    for (const Cue& cue : cues) {
        if (is_hit(cue.kind) && cue.pitch >= 0) layer_of_pad[cue.line] = 1 + cue.pitch % semitones_per_octave;
    }
    for (Line& line : track.lines) {
        if (line.type == LineType::scenery) continue;
        const auto pad = layer_of_pad.find(line.id);
        line.layer = pad == layer_of_pad.end() ? 0 : pad->second;
    }
}

}  // namespace sledsong::pipeline
