#include "track/physics_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "sledsong/track.hpp"
#include "text/text.hpp"
#include "track/desktop_fields.hpp"

namespace sledsong {
namespace {

// In the order of each enum.
constexpr auto program_names = std::to_array<std::string_view>({"web", "lra", "desktop"});
constexpr auto remount_names = std::to_array<std::string_view>({"no-remount", "remount-1", "remount"});

template <class Enum>
bool take_word(std::string_view word, std::span<const std::string_view> names, Enum& value) {
    const auto found = std::ranges::find(names, word);
    if (found != names.end()) value = static_cast<Enum>(found - names.begin());
    return found != names.end();
}

}  // namespace

std::optional<Error> set_physics(Track& track, std::string_view words) {
    Rules rules = track.rules;
    std::optional<Remount> remount;
    while (!words.empty()) {
        const std::size_t end = std::min(words.find_first_of(", "), words.size());
        std::string word = text::folded(words.substr(0, end));
        words.remove_prefix(std::min(end + 1, words.size()));
        if (word == "ce" || word == "lro") word = "desktop";
        if (word == "linerider.com") word = "web";
        if (Remount named{}; take_word(word, remount_names, named)) {
            remount = named;
        } else if (word == "frictionless") {
            rules.frictionless = true;
        } else if (!word.empty() && !take_word(word, program_names, rules.program) &&
                   !take_word(word, track::grid_names, rules.grid)) {
            return Error{
                fmt::format("must be any of web, lra, desktop, 6.0, 6.1, 6.2, remount, remount-1, no-remount and "
                            "frictionless, not \"{:.40}\"",
                            word)};
        }
    }
    if (rules.program == Program::lra) remount = Remount::never;
    track::change_rules(track, rules);
    for (RiderStart& rider : track.riders) rider.remount = remount.value_or(rider.remount);
    return std::nullopt;
}

std::string physics_of(const Track& track) {
    const Remount remount = track.riders.empty() ? Remount::never : track.riders.front().remount;
    return fmt::format("{},{},{}{}", program_names[static_cast<std::size_t>(track.rules.program)],
                       track::grid_names[static_cast<std::size_t>(track.rules.grid)],
                       remount_names[static_cast<std::size_t>(remount)],
                       track.rules.frictionless ? ",frictionless" : "");
}

}  // namespace sledsong
