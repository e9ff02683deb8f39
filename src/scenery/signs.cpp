#include "scenery/signs.hpp"

#include <algorithm>
#include <cmath>

#include "math/trig.hpp"
#include "scene/words/track_words.hpp"
#include "scene/words/wrapping.hpp"

namespace sledsong::scenery {
namespace {

/// In rows that are centred on the origin's x.
Figure paragraph_of(Letterer& letterer, std::string_view text) {
    constexpr double row_width = 14;
    Figure paragraph;
    double y = 0;
    for (const std::string_view words : scene::wrapped(text, row_width)) {
        const Figure row = letterer.row_of(words);
        for (Stroke& stroke : placed(row, {row.empty() ? 0 : -box_round(row).centre().x, y}, 1))
            paragraph.push_back(std::move(stroke));
        y += 1.6 * capital_height;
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

void draw_title(Drawing& drawing, Letterer& letterer, const Track& track) {
    constexpr Vec2 most_px{170, 48};
    const Figure words = paragraph_of(letterer, track.label);
    if (words.empty()) return;
    const Vec2 start =
        std::ranges::min(track.riders, {}, [](const RiderStart& rider) { return rider.position.y; }).position;
    const Box box = box_round(words);
    const double scale = std::min({0.9, most_px.x / (box.size().x + 1), most_px.y / (box.size().y + 1)});
    // It slides back, away from a ride that climbs at once, if it cannot go over the run-up.
    constexpr int steps = 8;
    for (int step = 0; step < 3 * steps; ++step) {
        const int slide = step / steps;
        const Vec2 foot = start + Vec2{60 - 0.4 * most_px.x * slide, -26 - 8.0 * (step % steps)};
        const Figure sign = placed(words, foot - Vec2{0, box.high.y} * scale, scale);
        if (drawing.place(sign, Ink::title, std::ceil(10 * scale) / 10))
            return drawing.reserve(box_round(sign).grown(8));
    }
}

void draw_words(Drawing& drawing, Letterer& letterer, const Choreography& choreography,
                std::span<const ride::Ride> rides) {
    constexpr double size_px = 14;
    // Each is some dozens of lines.
    constexpr std::size_t most_words = 4000;
    const scene::DirectedLook directed(choreography.directions, choreography.music_start_seconds);
    const scene::PlacedLines lines = scene::placed_lines(choreography.music.lyrics, directed, scene::WordPlace::track);
    const std::vector<scene::TrackWord> words =
        scene::set_along_track(lines.along_track, rides, [](double) { return size_px; });
    for (const scene::TrackWord& word : std::span(words).first(std::min(words.size(), most_words))) {
        Figure figure = letterer.row_of(word.line.text);
        const Vec2 middle{box_round(figure).centre().x, -capital_height / 2};
        for (Stroke& stroke : figure) {
            for (Vec2& point : stroke) point = word.middle + turned(point - middle, word.along) * (size_px / font_size);
            drawing.draw(stroke, Ink::words, 0.5);
        }
        if (!figure.empty()) drawing.reserve(box_round(figure));
    }
}

void draw_finish(Drawing& drawing, const ride::Ride& ride, const Ground& ground) {
    const Vec2 rest = ride.frames.back().centre;
    const double heading = rest.x >= ride.frames[ride.frames.size() * 9 / 10].centre.x ? 1 : -1;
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
