#include "look_options.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "directions/line_scanner.hpp"
#include "input.hpp"
#include "media/ffmpeg.hpp"
#include "render_options.hpp"
#include "text/text.hpp"
#include "theme/colour_text.hpp"

namespace sledsong::cli {
namespace {

bool names_a_file(const std::string& text) {
    std::error_code absent;
    return text.find_first_of("./") != std::string::npos || std::filesystem::is_regular_file(text, absent);
}

Result<theme::SharedTheme> theme_for(const std::string& typed) {
    if (theme::SharedTheme built_in = theme::named(typed)) return built_in;
    if (!names_a_file(typed))
        return Error{
            fmt::format("--theme must be one of {}, or a file, not \"{}\"", fmt::join(theme::names(), ", "), typed)};
    const Result<theme::SharedTheme> own = load_theme(typed);
    return own ? own : about(typed, own.error());
}

Result<scene::Span> title_span_in(const std::string& typed) {
    const std::string text = text::folded(typed);
    if (text == "always") return scene::Span{0, 1e9};
    directions::LineScanner line(text);
    const std::optional<double> first = line.take_time();
    line.skip_spaces();
    const bool is_span = line.take_dash();
    line.skip_spaces();
    const std::optional<double> last = !is_span ? first : line.take("end") ? std::optional(1e9) : line.take_time();
    const double from = is_span ? first.value_or(0) : 0;
    if (first && last && *last > from && line.rest().empty()) return scene::Span{from, *last};
    return Error{fmt::format("--title-time must be seconds, a span such as 2-6, or always, not \"{}\"", typed)};
}

std::optional<Error> read_words(const RenderRequest& request, scene::Look& look) {
    if (request.no_title && (request.title_place || request.title_time))
        return Error{"--no-title leaves no title to place or time"};
    std::string typed_place = text::folded(request.title_place.value_or("top"));
    if (typed_place == "center" || typed_place == "middle") typed_place = "centre";
    const Result<scene::TitlePlace> place =
        choice_in<scene::TitlePlace>(typed_place, "title-place", scene::title_place_names);
    if (!place) return place.error();
    look.title_place = *place;
    const Result<scene::Span> span = request.title_time ? title_span_in(*request.title_time) : look.title_span;
    if (!span) return span.error();
    look.title_span = *span;
    look.closing_title = !request.title_time;
    const Result<scene::WordPlace> words =
        choice_in<scene::WordPlace>(request.words.value_or("auto"), "words", scene::word_place_names);
    if (!words) return words.error();
    look.words = *words;
    return std::nullopt;
}

std::optional<Error> read_colours(const RenderRequest& request, scene::Look& look) {
    for (std::size_t i = 0; i < garments.size(); ++i) {
        if (!request.clothes[i]) continue;
        const std::optional<Colour> colour = theme::colour_typed(*request.clothes[i]);
        if (!colour)
            return Error{
                fmt::format("--{} must be {}, not \"{}\"", garments[i], theme::colour_wanted, *request.clothes[i])};
        look.colours.emplace_back(std::ranges::find(theme::roles(), garments[i], &theme::Role::name)->colour, *colour);
    }
    if (!request.background) return std::nullopt;
    look.background = theme::colour_typed(*request.background);
    look.has_backdrop = !look.background;
    if (look.background || names_a_file(*request.background)) return std::nullopt;
    return Error{fmt::format("--background must be {}, transparent, or a picture's file, not \"{}\"",
                             theme::colour_wanted, *request.background)};
}

}  // namespace

Result<scene::Look> look_for(const RenderRequest& request) {
    const Result<theme::SharedTheme> theme = theme_for(request.theme.value_or(std::string(theme::usual_name)));
    if (!theme) return theme.error();
    scene::Look look{.theme = *theme,
                     .trail = !request.no_trail,
                     .strip = request.strip,
                     .title = !request.no_title,
                     .fade = !request.no_fade,
                     .show_boost = request.show_boost,
                     .reduced_motion = request.reduced_motion,
                     .credit = !request.no_credit,
                     .has_face = request.face_path.has_value()};
    if (const auto fault = read_words(request, look)) return *fault;
    if (const auto fault = read_colours(request, look)) return *fault;
    return look;
}

Result<media::Images> images_for(const RenderRequest& request, const scene::Look& look, scene::Size size) {
    constexpr scene::Size face_size{320, 320};
    media::Images images;
    const auto load = [](const std::string& path, scene::Size own,
                         std::optional<media::Image>& image) -> std::optional<Error> {
        if (const auto fault = check_readable(path)) return about(path, *fault);
        if (auto fault = media::check_ffmpeg()) return fault;
        Result<media::Image> loaded = media::load_image(path, own);
        if (!loaded) return about(path, loaded.error());
        image = *std::move(loaded);
        return std::nullopt;
    };
    if (const auto fault = look.has_face ? load(*request.face_path, face_size, images.face) : std::nullopt)
        return *fault;
    if (const auto fault = look.has_backdrop ? load(*request.background, size, images.backdrop) : std::nullopt)
        return *fault;
    return images;
}

}  // namespace sledsong::cli
