#include "scene/captions.hpp"

#include <optional>
#include <string_view>

#include "scene/easing.hpp"

namespace sledsong::scene {
namespace {

bool starts_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80; }

/// In font sizes. Only a back end can measure text, and it shrinks a line that is wider than this.
double likely_width_of(std::string_view text) {
    constexpr unsigned char first_wide_byte = 0xe3;
    double width = 0;
    for (const char byte : text) {
        if (!starts_letter(byte)) continue;
        const bool narrow = std::string_view(" iljtfr.,!'").find(byte) != std::string_view::npos;
        const bool broad = (byte >= 'A' && byte <= 'Z') || byte == 'm' || byte == 'w';
        width += static_cast<unsigned char>(byte) >= first_wide_byte ? 1 : narrow ? 0.37 : broad ? 0.8 : 0.64;
    }
    return width;
}

/// At spaces, or where there is none, between any two letters.
std::vector<std::string_view> wrapped(std::string_view text, double most_width) {
    const double even_width = likely_width_of(text) / std::ceil(likely_width_of(text) / most_width);
    std::vector<std::string_view> lines;
    while (likely_width_of(text) > most_width) {
        std::size_t cut = 1;
        while (cut < text.size() && (!starts_letter(text[cut]) || likely_width_of(text.substr(0, cut)) < even_width))
            ++cut;
        const std::size_t after = text.find(' ', cut);
        const bool fits = after != std::string_view::npos && likely_width_of(text.substr(0, after)) <= most_width;
        const std::size_t space = fits ? after : text.rfind(' ', cut);
        lines.push_back(text.substr(0, space == std::string_view::npos ? cut : space));
        text.remove_prefix(space == std::string_view::npos ? cut : space + 1);
    }
    if (!text.empty()) lines.push_back(text);
    return lines;
}

/// One line on a plate, about the pen's origin, in font sizes.
void draw_plate(Pen pen, std::string_view text, double width, Colour plate, Colour ink) {
    pen.rounded({{-width / 2 - 0.5, -0.76}, {width / 2 + 0.5, 0.76}}, 0.45).fill(plate);
    pen.text(text, {0, 0.35}, 1, width + 0.4, Align::centre, ink, true);
}

}  // namespace

void draw_captions(DrawList& list, const Palette& palette, const DirectedLook& directed, double seconds) {
    constexpr double easing_seconds = 0.15;
    constexpr double line_pitch = 1.62;
    const Vec2 corner = box_of(list.size).high;
    const double size_px = 62 * dot_px_of(list.size);
    std::vector<std::pair<std::string_view, double>> lines;
    for (const auto& [span, text] : directed.captions()) {
        const double shown = ease_out(span.from_seconds, span.from_seconds + easing_seconds, seconds) *
                             ease(span.to_seconds, span.to_seconds - easing_seconds, seconds);
        if (shown == 0) continue;
        for (const std::string_view line : wrapped(text, 0.8 * corner.x / size_px)) lines.emplace_back(line, shown);
    }
    // A phone lays its own buttons and words over the foot of a tall video.
    const double height_px = line_pitch * size_px * (static_cast<double>(lines.size()) - 1);
    double y = corner.y > corner.x ? 0.24 * corner.y : 0.81 * corner.y - height_px;
    for (const auto& [line, shown] : lines) {
        const double scale = size_px * mix(0.85, 1, shown);
        draw_plate(Pen(list).within({corner.x / 2, y}, {scale, 0}, {0, scale}), line, likely_width_of(line),
                   faded(palette.ink, 0.92 * shown), faded(palette.background, shown));
        y += line_pitch * size_px;
    }
}

NameTags::NameTags(const World& world, Span shown) {
    constexpr int long_rest_frames = 8 * frames_per_second;
    if (!world.track.choreography || world.track.choreography->voices.size() != world.rides.size()) return;
    std::vector<std::optional<int>> last_frames(world.rides.size());
    for (const Hit& hit : world.hits.between(shown.from_seconds * frames_per_second, world.last_frame())) {
        std::optional<int>& last = last_frames[hit.rider];
        if (!last || hit.frame - *last >= long_rest_frames) entries_.push_back({hit.rider, hit.frame});
        last = hit.frame;
    }
}

void NameTags::draw(DrawList& list, const View& view, const Palette& palette, const World& world, double frame) const {
    constexpr double early_frames = 40;
    constexpr double lasting_frames = 130;
    constexpr double most_width = 11;
    const double size_px = 30 * dot_px_of(list.size);
    for (const auto [rider, first] : entries_) {
        const double shown = ease_out(-early_frames, 8 - early_frames, frame - first) *
                             ease(lasting_frames, lasting_frames - 12, frame - first);
        const Vec2 body = body_at(world.rides[rider], frame);
        if (shown == 0 || !view.shows(body, 0)) continue;
        const std::string& name = world.track.choreography->voices[rider];
        const double width = std::min(likely_width_of(name), most_width);
        const Vec2 tip = view.to_picture(body - Vec2{0, 15});
        const double margin_px = (width / 2 + 0.8) * size_px;
        const double x = std::max(margin_px, std::min(tip.x, list.size.width_px - margin_px));
        const Colour colour = faded(palette.of_rider(rider), shown);
        const Vec2 foot = tip - Vec2{0, 0.4 * size_px};
        Pen(list)
            .move(tip)
            .line(foot - Vec2{0.35 * size_px, 1})
            .line(foot + Vec2{0.35 * size_px, -1})
            .close()
            .fill(colour);
        draw_plate(Pen(list).within({x, foot.y - 0.76 * size_px}, {size_px, 0}, {0, size_px}), name, width, colour,
                   faded(palette.background, shown));
    }
}

}  // namespace sledsong::scene
