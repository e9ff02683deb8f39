#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sledsong/result.hpp"
#include "sledsong/settings.hpp"

namespace sledsong::settings {

struct Preset {
    std::string_view name;
    std::string_view label;
    Settings settings;
};

/// The first is the defaults.
std::span<const Preset> presets();

/// "default, calm, every-note, crazy"
std::string preset_names();

/// The settings of the preset with this name, in any letter case.
Result<Settings> preset_named(std::string_view name);

}  // namespace sledsong::settings
