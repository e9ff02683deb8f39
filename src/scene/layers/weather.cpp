// What is scattered through the air. It goes on for ever in every direction, and so shows how fast he climbs or falls.

#include "scene/layers/brush.hpp"

namespace sledsong::scene {
namespace {

/// What keeps to the sky fades out as it nears the layer's level, or the title.
double skyward(const Brush& brush, Vec2 at, Vec2 reach = {}) {
    const double lowest = brush.rest_level(brush.layer.y);
    return ease(lowest, lowest - 0.12 * brush.corner.y, at.y) * brush.beside_title(at, reach);
}

/// Billows of every size, heaped highest somewhere near the middle, on a level foot.
void trace_cloud(Pen& pen, Vec2 at, double size, math::Random& random) {
    constexpr int billows = 7;
    const double half = size * random.between(0.8, 1.35);
    const double lean = random.between(-0.3, 0.3);
    Vec2 from = at - Vec2{half, 0};
    pen.move(from);
    for (int billow = 1; billow <= billows; ++billow) {
        const double along = -1 + 2 * (billow + (billow < billows ? random.between(-0.3, 0.3) : 0)) / billows;
        const double height =
            billow < billows ? (1 - along * along) * (1 - 0.55 * std::abs(along - lean)) * random.between(0.26, 0.42)
                             : 0;
        const Vec2 to = at + Vec2{along * half, -height * size};
        const Vec2 bulge = -quarter_turn(to - from) * random.between(0.42, 0.6);
        pen.cubic(from + bulge, to + bulge, to);
        from = to;
    }
    pen.close();
}

}  // namespace

void draw_clouds(Brush& brush) {
    const double size = std::min(brush.layer.size, brush.layer.gap);
    brush.scatter(2 * size, [&](Vec2 at, math::Random random) {
        const double shown = skyward(brush, at, {0.8 * size, 0.2 * size});
        if (shown == 0 || random.chance(0.3)) return;
        const double own = size * random.between(0.55, 1.15);
        // An outline cannot fade, so there it shrinks away.
        trace_cloud(brush.pen, at, shows(brush.line) ? own * shown : own, random);
        if (shows(brush.line)) return brush.solid(brush.pen, brush.fill);
        const Colour top = tinted(brush.fill, brush.moment.harmony(), 0.14 * brush.layer.music);
        brush.pen.blend(at - Vec2{0, 0.46 * own}, faded(top, shown), at, faded(brush.foot, shown));
    });
}

void draw_birds(Brush& brush) {
    const double largest = std::min(brush.layer.size, brush.layer.gap / 14);
    brush.scatter(14 * largest, [&](Vec2 leader, math::Random random) {
        const double shown = skyward(brush, leader, {8 * largest, 3 * largest});
        const int flock = 3 + static_cast<int>(5 * random.share());
        for (int bird = 0; shown > 0 && bird < flock; ++bird) {
            const double size = largest * random.between(0.7, 1) * shown;
            const int rank = (bird + 1) / 2;
            const Vec2 at = leader + Vec2{-3 + random.wobble(), (bird % 2 == 0 ? 1.3 : -1.1)} * (rank * largest);
            const double lift = 0.45 * wave_at(random.share() + 1.6 * brush.moment.seconds());
            brush.pen.move(at + Vec2{-1, -0.15 - lift} * size).bend(at + Vec2{-0.4, -0.6} * size, at);
            brush.pen.bend(at + Vec2{0.4, -0.6} * size, at + Vec2{1, -0.15 - lift} * size);
        }
    });
    brush.pen.stroke(brush.line, brush.layer.width);
}

void draw_stars(Brush& brush) {
    const double size = std::min(brush.layer.size, brush.layer.gap / 8);
    brush.scatter(4 * size, [&](Vec2 at, math::Random random) {
        const double twinkle = 0.75 + 0.25 * wave_at(random.share() + 0.45 * brush.moment.seconds());
        const double radius = size * random.between(0.55, 1.2);
        const double shown = skyward(brush, at);
        if (shown == 0) return;
        random.chance(0.14) ? brush.pen.star(at, 4 * radius * twinkle) : brush.pen.circle(at, radius);
        brush.pen.fill(faded(brush.fill, shown * twinkle));
    });
}

void draw_snow(Brush& brush) {
    const double size = std::min(brush.layer.size, brush.layer.gap / 8);
    brush.scatter(3 * size + 14, [&](Vec2 at, math::Random random) {
        const double radius = size * random.between(0.6, 1.2) * brush.beside_title(at, {});
        if (radius == 0) return;
        const double turn = random.share() + brush.moment.seconds() / 8;
        if (brush.layer.fall != 0) at.x += 14 * wave_at(3 * turn);
        if (!random.chance(0.16)) {
            brush.solid(brush.pen.circle(at, radius), brush.fill);
            return;
        }
        for (int spoke = 0; spoke < 3; ++spoke) {
            const Vec2 arm = math::direction(math::full_turn * (turn + spoke / 6.0)) * (radius * 2.6);
            brush.pen.segment(at - arm, at + arm);
        }
        brush.pen.stroke(shows(brush.line) ? brush.line : brush.fill, radius * 0.6);
    });
}

void draw_rain(Brush& brush) {
    const Vec2 streak =
        unit({brush.layer.wind, brush.layer.fall}, {0, 1}) * std::min(brush.layer.size, 2 * brush.layer.gap);
    brush.scatter(length(streak),
                  [&](Vec2 at, math::Random random) { brush.pen.segment(at, at + streak * random.between(0.4, 1)); });
    brush.pen.stroke(brush.line, brush.layer.width);
}

}  // namespace sledsong::scene
