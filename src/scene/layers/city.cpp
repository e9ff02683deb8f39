// Far towers, whose windows light with the bass.

#include "scene/layers/skyline.hpp"

namespace sledsong::scene {
namespace {

void draw_windows(Brush& brush, const Box& tower, math::Random random) {
    constexpr Vec2 pitch{17, 24};
    const int columns = static_cast<int>((tower.size().x - 10) / pitch.x);
    const int rows = std::min(12, static_cast<int>((tower.size().y - 24) / pitch.y));
    const double left = tower.centre().x - (columns - 1) * pitch.x / 2;
    const double lit_share = 0.3 + 0.3 * brush.layer.music * brush.moment.bass();
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 at{left + column * pitch.x, tower.low.y + 22 + row * pitch.y};
            if (random.share() < lit_share) brush.pen.rectangle({at - Vec2{3.5, 5}, at + Vec2{3.5, 5}});
        }
    }
}

}  // namespace

void draw_city(Brush& brush) {
    const Skyline skyline(brush);
    std::vector<Vec2> crest;
    std::vector<Box> towers;
    for (std::int64_t cell = skyline.first; cell <= skyline.last; ++cell) {
        math::Random random = math::Random(brush.seed).branch(cell);
        const auto along = static_cast<double>(cell);
        const double rise = mix(0.2, 1, noise_at(along / 4, brush.seed)) * random.between(0.5, 1);
        const double inset = random.between(0.02, 0.1);
        const Box& tower =
            towers.emplace_back(Box{skyline.at(along + inset, rise), skyline.at(along + 1 - inset, 0.08)});
        crest.insert(crest.end(), {skyline.at(along + inset, 0.08), tower.low});
        if (random.chance(0.45)) {
            const double crown = random.between(0.03, 0.08);
            const double spire = random.chance(0.5) ? 0.14 : 0;
            for (const Vec2 point : {Vec2{0.28, 0},
                                     {0.28, crown},
                                     {0.47, crown},
                                     {0.5, crown + spire},
                                     {0.53, crown},
                                     {0.72, crown},
                                     {0.72, 0}})
                crest.push_back(skyline.at(along + point.x, rise + point.y));
        }
        crest.insert(crest.end(), {{tower.high.x, tower.low.y}, skyline.at(along + 1 - inset, 0.08)});
    }
    skyline.fill_under(brush, crest, 0.7);
    for (std::size_t i = 0; shows(brush.light) && i < towers.size(); ++i) {
        draw_windows(brush, towers[i], math::Random(brush.seed + 1).branch(skyline.first + i));
        brush.pen.fill(brush.light);
    }
    stroke_crest(brush, crest);
    if (shows(brush.line))
        brush.pen.segment({0, towers[0].high.y}, {brush.corner.x, towers[0].high.y})
            .stroke(brush.line, brush.layer.width);
}

}  // namespace sledsong::scene
