#include "scene/overlays.hpp"

#include <fmt/core.h>

#include "scene/easing.hpp"

namespace sledsong::scene {
namespace {

std::vector<double> mean_speeds(const ride::Ride& ride, Span span, int count) {
    const double step_frames = (span.to_seconds - span.from_seconds) * frames_per_second / (count - 1);
    const int reach = std::max(4, static_cast<int>(step_frames));
    std::vector<double> speeds(count);
    for (int i = 0; i < count; ++i) {
        const double middle = span.from_seconds * frames_per_second + i * step_frames;
        for (int step = -reach; step <= reach; ++step)
            speeds[i] += length(velocity_at(ride, middle + step)) / (2 * reach + 1);
    }
    return speeds;
}

}  // namespace

std::string clock_text(double seconds) {
    const int whole = static_cast<int>(std::max(0.0, seconds) + 1e-6);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

Strip::Strip(const World& world, Size size, Span span, double zero_seconds)
    : span_(span), zero_seconds_(zero_seconds), dot_px_(dot_px_of(size)) {
    const Vec2 corner = box_of(size).high;
    const auto dots = [&](double count) { return std::round(count * dot_px_); };
    panel_px_ = {{dots(32), corner.y - dots(88)}, corner - Vec2{dots(32), dots(28)}};
    plot_px_ = {panel_px_.low + Vec2{dots(104), dots(10)}, panel_px_.high - Vec2{dots(104), dots(10)}};

    speed_ys_px_ =
        mean_speeds(world.rides.front(), span, std::max(2, static_cast<int>(plot_px_.size().x / dot_px_ / 8)));
    const double fastest = std::max(1.0, std::ranges::max(speed_ys_px_));
    for (double& speed : speed_ys_px_) speed = mix(plot_px_.high.y, plot_px_.low.y, speed / fastest);

    const std::span<const Hit> hits =
        world.hits.between(span.from_seconds * frames_per_second, span.to_seconds * frames_per_second);
    double lowest = 127;
    double highest = 0;
    for (const Hit& hit : hits) {
        if (!is_hit(hit.kind) || hit.pitch < 0) continue;
        lowest = std::min<double>(lowest, hit.pitch);
        highest = std::max<double>(highest, hit.pitch);
    }
    std::vector<double> last_xs(world.rides.size());
    for (const Hit& hit : hits) {
        const double seconds = static_cast<double>(hit.frame) / frames_per_second;
        const double x = x_of(seconds);
        // In a long song, marks that would hide each other are left out.
        if (!is_hit(hit.kind) || x - last_xs[hit.rider] < 3 * dot_px_) continue;
        last_xs[hit.rider] = x;
        const double height = hit.pitch < 0 ? 0.5 : ramp(lowest - 2, highest + 2, hit.pitch);
        marks_.push_back({{x, mix(plot_px_.high.y, plot_px_.low.y, height)}, seconds, hit.hue});
    }
}

double Strip::x_of(double seconds) const {
    const double end_seconds = std::max(span_.to_seconds, span_.from_seconds + 1e-3);
    return mix(plot_px_.low.x, plot_px_.high.x, ramp(span_.from_seconds, end_seconds, seconds));
}

void Strip::trace_speeds(Pen& pen, double from_x, double to_x) const {
    const std::size_t last = speed_ys_px_.size() - 1;
    const double step_px = plot_px_.size().x / static_cast<double>(last);
    const auto top_at = [&](double x) {
        const double steps = std::max(0.0, (x - plot_px_.low.x) / step_px);
        const std::size_t before = std::min(static_cast<std::size_t>(steps), last - 1);
        return Vec2{x, mix(speed_ys_px_[before], speed_ys_px_[before + 1], steps - static_cast<double>(before))};
    };
    pen.move({from_x, plot_px_.high.y}).line(top_at(from_x));
    for (std::size_t i = 0; i <= last; ++i) {
        const double x = plot_px_.low.x + static_cast<double>(i) * step_px;
        if (from_x < x && x < to_x) pen.line({x, speed_ys_px_[i]});
    }
    pen.line(top_at(to_x)).line({to_x, plot_px_.high.y}).close();
}

void Strip::draw(DrawList& list, const Palette& palette, double seconds) const {
    Pen pen(list);
    const double now_x = x_of(seconds);
    pen.rounded(panel_px_, 18 * dot_px_).fill(palette.panel);
    trace_speeds(pen, plot_px_.low.x, now_x);
    pen.fill(mix(palette.panel, palette.soft_ink, 0.26));
    trace_speeds(pen, now_x, plot_px_.high.x);
    pen.fill(mix(palette.panel, palette.soft_ink, 0.11));

    // Squares on whole pixels cost a back end next to nothing.
    const double side = std::max(2.0, std::round(4 * dot_px_));
    for (const Mark& mark : marks_) {
        const Colour colour = palette.of_pitch(mark.hue);
        const double age = seconds + 1e-6 - mark.seconds;
        const Vec2 corner{std::round(mark.at_px.x - side / 2), std::round(mark.at_px.y - side / 2)};
        pen.rectangle({corner, corner + Vec2{side, side}}).fill(age < 0 ? mix(palette.panel, colour, 0.45) : colour);
        if (age >= 0 && age < 0.3) pen.circle(mark.at_px, 7 * dot_px_ * ease_out(0.3, 0, age)).fill(colour);
    }
    pen.segment({now_x, plot_px_.low.y - dot_px_}, {now_x, plot_px_.high.y + dot_px_})
        .stroke(palette.ink, 2.5 * dot_px_);

    const double baseline = panel_px_.centre().y + 8 * dot_px_;
    const double gutter = plot_px_.low.x - panel_px_.low.x;
    const auto print = [&](double time, double x, Colour colour) {
        pen.text({.text = clock_text(time - zero_seconds_), .align = Align::centre}, {x, baseline}, 22 * dot_px_,
                 0.85 * gutter, colour);
    };
    print(seconds, panel_px_.low.x + gutter / 2, palette.ink);
    print(span_.to_seconds, panel_px_.high.x - gutter / 2, palette.soft_ink);
}

void draw_fade(DrawList& list, const Palette& palette, Span span, double seconds, double fade_seconds) {
    const double lasts = std::min(fade_seconds, (span.to_seconds - span.from_seconds) / 4);
    if (lasts <= 0 || seconds <= span.to_seconds - lasts) return;
    const double cover = ease(span.to_seconds - lasts, span.to_seconds, seconds);
    Pen(list).rectangle(box_of(list.size)).fill(faded(palette.background, cover));
}

}  // namespace sledsong::scene
