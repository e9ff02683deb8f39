#pragma once

#include <array>
#include <span>
#include <string_view>

#include "settings/table.hpp"
#include "sledsong/directions.hpp"

/// The one table of the words that direct a ride, for the file, the page, the help and the docs.
namespace sledsong::directions {

enum class Verb { calm, wild, land, rest, climax, new_take, preset, text, theme, zoom, view, figure, setting };

/// In the order of `scene::Viewpoint`.
inline constexpr auto view_names =
    std::to_array<std::string_view>({"side", "first-person", "chase", "trackside", "director"});

struct Word {
    std::string_view name;
    Verb verb = Verb::calm;
    std::string_view meaning;
    /// What its value may be. Null if it takes none, or any text.
    const settings::Setting* value = nullptr;
    CueKind kind = CueKind::landing;  ///< Of a figure.

    bool needs_value() const { return verb == Verb::text || (value != nullptr && verb != Verb::figure); }
    bool changes_the_ride() const { return verb < Verb::text || verb > Verb::view; }
};

std::span<const Word> words();

/// Whatever its case and hyphens; null for an unknown one.
const Word* find_word(std::string_view typed);

/// What was most likely meant, as it should be typed.
std::string nearest_word(std::string_view typed);

/// As it would be typed, such as `speed=fast`.
std::string text_of(const Direction& direction);

}  // namespace sledsong::directions
