#pragma once

#include <algorithm>
#include <optional>

#include "commands.hpp"
#include "media/canvas.hpp"
#include "media/image.hpp"
#include "scene/look.hpp"
#include "settings/values.hpp"

namespace sledsong::cli {

/// The videos are in the order of `media::Container`.
enum class OutputFormat { png, svg, glb, mp4, webm, mov, gif };

/// What was typed, read and checked as far as it can be without the files.
struct RenderOptions {
    OutputFormat format = OutputFormat::mp4;
    scene::Size size{1920, 1080};
    scene::Look look;
    media::Images images;
    scene::Viewpoint viewpoint = scene::Viewpoint::side;
    media::Quality quality = media::Quality::usual;
    double frames_per_second = 40;
    std::optional<double> at_seconds;
    std::optional<double> seconds_per_panel;
    std::optional<double> audio_offset_seconds;

    bool video() const { return format >= OutputFormat::mp4; }
    bool has_sound() const { return video() && format != OutputFormat::gif; }
};

/// Besides video and PNG, a command has one format of its own: `svg` or `glb`.
Result<RenderOptions> options_for(const RenderRequest& request, OutputFormat own_format);

/// Reads a number as the settings are read, with the same messages. It gives nothing if nothing was typed.
Result<std::optional<double>> number_in(const Typed& text, const settings::Setting& setting);

/// The place of the typed word among the names.
template <class Choice>
Result<Choice> choice_in(std::string_view text, std::string_view flag, std::span<const std::string_view> names) {
    const Result<settings::Value> value =
        value_typed(settings::Setting{.flag = flag, .kind = settings::Kind::choice, .choices = names}, text);
    if (!value) return value.error();
    return static_cast<Choice>(std::ranges::find(names, settings::text_of(*value)) - names.begin());
}

}  // namespace sledsong::cli
