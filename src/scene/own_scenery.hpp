#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sledsong/track.hpp"

/// The layers of the scenery that Sledsong draws into a track.
namespace sledsong::scene {

/// From the furthest to the nearest.
enum class Ink { sky, hills, trees, supports, ground, finish, title, notes, words };

/// After the twelve pitches' layers.
inline constexpr std::int32_t first_ink_layer = 13;

/// The title's is followed by the title.
inline constexpr auto ink_layer_names =
    std::to_array<std::string_view>({"#c5d4e6Sky", "#b9c4d8Hills", "#7fae94Trees", "#c2a686Supports", "#8f9db5Ground",
                                     "#5a6480Finish", "#3d4663Title: ", "#d08a2eNotes", "#3d4663Words"});

/// None for a layer that a person has made or renamed.
inline std::optional<Ink> ink_of(const Layer& layer) {
    const auto place = static_cast<std::size_t>(std::int64_t{layer.id} - first_ink_layer);
    if (place >= ink_layer_names.size()) return std::nullopt;
    const auto ink = static_cast<Ink>(place);
    const bool named =
        ink == Ink::title ? layer.name.starts_with(ink_layer_names[place]) : layer.name == ink_layer_names[place];
    return named ? std::optional(ink) : std::nullopt;
}

}  // namespace sledsong::scene
