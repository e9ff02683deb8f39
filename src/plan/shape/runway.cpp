#include "plan/shape/runway.hpp"

#include <algorithm>

namespace sledsong::plan {
namespace {

constexpr double sharpest_corner = math::radians(3.5);

/// Thousandths of a pixel keep the saved file short. It is the rounded line that is ridden.
Vec2 rounded(Vec2 point) {
    const auto thousandths = [](double value) { return std::floor(value * 1000 + 0.5) / 1000; };
    return {thousandths(point.x), thousandths(point.y)};
}

Line line_between(Vec2 from, Vec2 to, double hand, Push push) {
    // A red line pushes from its start to its end, so a brake is drawn backwards.
    if (push == Push::brake) return {.type = LineType::red, .from = to, .to = from, .flipped = hand > 0};
    return {.type = push == Push::boost ? LineType::red : LineType::plain, .from = from, .to = to, .flipped = hand < 0};
}

int line_count(const Arc& arc, double detail_px) {
    const double curvature = std::max(std::abs(arc.curvature_from), std::abs(arc.curvature_to));
    if (curvature == 0) return 1;
    // Rounding the ends may lengthen a line a little.
    return 1 + static_cast<int>(arc.length_px * std::max(1 / (detail_px - 0.002), curvature / sharpest_corner));
}

/// Over the floor's lines from `first` on.
void draw_roof(std::size_t first, double height_px, double hand, std::vector<Line>& lines) {
    const std::size_t end = lines.size();
    const auto up_from = [&](std::size_t line) {
        const Vec2 span = lines[std::min(line, end - 1)].to - lines[std::min(line, end - 1)].from;
        return quarter_turn(span) * (-hand / length(span));
    };
    Vec2 joint = rounded(lines[first].from + up_from(first) * height_px);
    for (std::size_t line = first; line < end; ++line) {
        const Vec2 up = up_from(line) + up_from(line + 1);
        const Vec2 next = rounded(lines[line].to + up * (height_px / length(up)));
        lines.push_back(line_between(joint, next, -hand, Push::none));
        joint = next;
    }
}

}  // namespace

Lip draw(const Runway& runway, double detail_px, std::vector<Line>& lines) {
    const std::size_t after_pad = lines.size() + 1;
    Lip lip = runway.start;
    const double hand = lip.heading.hand;
    Vec2 joint = rounded(lip.at);
    for (const Arc& arc : std::span(runway.arcs).first(runway.arc_count)) {
        const int count = line_count(arc, detail_px);
        for (int i = 0; i < count; ++i) {
            const Heading middle{hand, lip.heading.slope - arc.turn_at((i + 0.5) / count)};
            lip.at += middle.along() * (arc.length_px / count);
            lines.push_back(line_between(joint, rounded(lip.at), hand, arc.push));
            joint = arc.push == Push::brake ? lines.back().from : lines.back().to;
        }
        lip.heading.slope -= arc.turn_at(1);
    }
    lip.at = joint;
    if (runway.roof_px > 0 && lines.size() > after_pad) draw_roof(after_pad, runway.roof_px, hand, lines);
    if (runway.buffer_px > 0) {
        lines.push_back(
            line_between(joint, rounded(joint - lip.heading.into_ground() * runway.buffer_px), hand, Push::none));
    }
    return lip;
}

}  // namespace sledsong::plan
