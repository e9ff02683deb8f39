#include "settings/presets.hpp"

#include <fmt/core.h>

#include <array>

#include "settings/values.hpp"
#include "text/text.hpp"

namespace sledsong::settings {

std::span<const Preset> presets() {
    static const std::array all{
        Preset{"default", "Default", {}},
        Preset{"calm", "Calm", {.excitement = 0.2, .speed = Speed::slow, .loops = Loops::off}},
        Preset{"every-note", "Every note", {.landings_per_second = 10, .min_gap_seconds = 0.1}},
        Preset{"crazy",
               "Crazy",
               {.excitement = 1,
                .loops = Loops::force,
                .big_jumps = 3.5,
                .steepness_degrees = 80,
                .line_detail_px = 3,
                .speed_limit_px_per_frame = 28}},
    };
    return all;
}

std::string preset_names() {
    std::string names;
    for (const Preset& preset : presets()) names.append(names.empty() ? "" : ", ").append(preset.name);
    return names;
}

Result<Settings> preset_named(std::string_view name) {
    for (const Preset& preset : presets()) {
        if (preset.name == text::folded(name)) return preset.settings;
    }
    return Error{fmt::format("--preset must be one of {}, not \"{}\"", preset_names(), name)};
}

}  // namespace sledsong::settings
