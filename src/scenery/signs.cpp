#include "scenery/signs.hpp"

#include <algorithm>
#include <cmath>

#include "math/trig.hpp"
#include "scenery/lettering.hpp"

namespace sledsong::scenery {
namespace {

/// Broken at the spaces nearest to even lengths, in rows whose left ends are level.
Figure paragraph_of(std::string_view text) {
    constexpr std::size_t row_letters = 22;
    const std::size_t even_length = text.size() / (1 + text.size() / row_letters);
    Figure paragraph;
    for (double y = 0; !text.empty(); y += 1.6 * capital_height) {
        const std::size_t end =
            text.size() <= row_letters ? text.size() : std::min(text.find(' ', even_length - 3), text.size());
        for (Stroke& stroke : placed(lettered(text.substr(0, end)), {0, y}, 1)) paragraph.push_back(std::move(stroke));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return paragraph;
}

/// On a pole at the origin, flying to the right, with squares of 1.
Figure chequered_cloth() {
    constexpr int columns = 6;
    constexpr int rows = 4;
    const auto at = [](double x, double y) { return Vec2{x, y + 0.3 * math::direction(1.1 * x).y}; };
    Figure cloth(2);
    for (int i = 0; i <= 2 * columns; ++i) {
        cloth[0].push_back(at(i / 2.0, 0));
        cloth[1].push_back(at(i / 2.0, rows));
    }
    cloth.push_back({at(columns, 0), at(columns, rows)});
    for (int column = 0; column < columns; ++column) {
        for (int row = column % 2; row < rows; row += 2) {
            for (const double x : {0.12, 0.31, 0.5, 0.69, 0.88})
                cloth.push_back({at(column + x, row + 0.1), at(column + x, row + 0.9)});
        }
    }
    return cloth;
}

}  // namespace

void draw_title(Drawing& drawing, std::string_view title, Vec2 start) {
    constexpr Vec2 most_px{160, 52};
    if (lettered(title).empty()) return;
    const Figure words = paragraph_of(title);
    const Box box = box_round(words);
    const double scale = std::min({0.9, most_px.x / (box.size().x + 1), most_px.y / (box.size().y + 1)});
    // It slides back, away from a ride that climbs at once, if it cannot go over the run-up.
    constexpr int steps = 8;
    for (int step = 0; step < 3 * steps; ++step) {
        const int slide = step / steps;
        const Vec2 corner = start + Vec2{8 - 0.4 * most_px.x * slide, -26 - 8.0 * (step % steps)};
        const Figure sign = placed(words, corner - Vec2{box.low.x, box.high.y} * scale, scale);
        if (drawing.place(sign, Ink::title, std::ceil(10 * scale) / 10))
            return drawing.reserve(box_round(sign).grown(8));
    }
}

void draw_finish(Drawing& drawing, const ride::Ride& ride, const Ground& ground) {
    const Vec2 rest = ride.frames.back().centre;
    const double heading = rest.x > (ground.left_x() + ground.right_x()) / 2 ? 1 : -1;
    // Beyond him if there is room, and otherwise behind him.
    constexpr int steps = 12;
    for (int step = 0; step < 2 * steps; ++step) {
        const Vec2 top{rest.x + (step < steps ? heading : -heading) * (32 + 8 * (step % steps)), rest.y - 52};
        Figure flag = placed(chequered_cloth(), top, 4.5);
        flag.push_back({top - Vec2{0, 2}, ground.at(top.x)});
        if (ground.is_drawn_at(top.x) && drawing.place(flag, Ink::finish, 0.5)) return drawing.reserve(box_round(flag));
    }
}

}  // namespace sledsong::scenery
