#pragma once

#include <optional>

#include "commands.hpp"
#include "scene/draw_list.hpp"
#include "scene/look.hpp"

namespace sledsong::cli {

enum class OutputFormat { png, svg, glb, mp4, webm };

/// What was typed, read and checked as far as it can be without the files.
struct RenderOptions {
    OutputFormat format = OutputFormat::mp4;
    scene::Size size{1920, 1080};
    scene::Look look;
    scene::Viewpoint viewpoint = scene::Viewpoint::side;
    double frames_per_second = 40;
    std::optional<double> at_seconds;
    std::optional<double> seconds_per_panel;
    std::optional<double> audio_offset_seconds;

    bool video() const { return format == OutputFormat::mp4 || format == OutputFormat::webm; }
};

/// Besides video and PNG, a command has one format of its own: `svg` or `glb`.
Result<RenderOptions> options_for(const RenderRequest& request, OutputFormat own_format);

/// Reads a number as the settings are read, with the same messages. It gives nothing if nothing was typed.
Result<std::optional<double>> number_in(const Typed& text, const settings::Setting& setting);

}  // namespace sledsong::cli
