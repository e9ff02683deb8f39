#pragma once

#include <optional>

#include "commands.hpp"
#include "scene/draw_list.hpp"
#include "scene/look.hpp"

namespace sledsong::cli {

enum class OutputFormat { png, svg, mp4, webm };

/// What was typed, read and checked as far as it can be without the files.
struct RenderOptions {
    OutputFormat format = OutputFormat::mp4;
    scene::Size size{1920, 1080};
    scene::Look look;
    double frames_per_second = 40;
    std::optional<double> at_seconds;
    std::optional<double> seconds_per_panel;
    std::optional<double> audio_offset_seconds;

    bool video() const { return format == OutputFormat::mp4 || format == OutputFormat::webm; }
};

Result<RenderOptions> options_for(const RenderRequest& request);

}  // namespace sledsong::cli
