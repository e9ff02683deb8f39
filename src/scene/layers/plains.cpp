// Level land, which runs from a horizon towards the eye.

#include "scene/layers/brush.hpp"

namespace sledsong::scene {
namespace {

/// Gives the horizon.
double fill_plain(Brush& brush) {
    const double horizon = std::round(brush.level(brush.layer.y) * brush.dot_px) / brush.dot_px;
    brush.origin.y = horizon;
    if (horizon < brush.corner.y)
        brush.pen.rectangle({{0, horizon}, brush.corner})
            .blend({0, horizon}, brush.fill, {0, brush.corner.y}, brush.foot);
    return horizon;
}

}  // namespace

void draw_water(Brush& brush) {
    constexpr int rows = 16;
    const double horizon = fill_plain(brush);
    const double swell = 1 + 0.35 * brush.layer.music * brush.moment.bass();
    if (shows(brush.line))
        brush.pen.segment({0, horizon}, {brush.corner.x, horizon}).stroke(brush.line, brush.layer.width);
    for (int row = 0; row < rows; ++row) {
        const double near = (row + 1.0) / rows;
        const double y = mix(horizon, brush.corner.y, near * (0.25 + 0.75 * near));
        const double gap = brush.layer.gap * mix(0.3, 1.3, near);
        const double slid = brush.slid().x * mix(1, 3, near);
        for (std::int64_t cell = cell_of(slid / gap) - 1; cell <= cell_of((slid + brush.corner.x) / gap); ++cell) {
            math::Random random = math::Random(brush.seed + row).branch(cell);
            const double x = (static_cast<double>(cell) + random.share()) * gap - slid;
            // The glitter gathers under the sun.
            const double glare = ease(mix(200, 520, near), 0, std::abs(x - brush.across(brush.layer.x)));
            const double half = gap * mix(0.06, 0.42, glare) * swell *
                                (0.7 + 0.3 * wave_at(random.share() + brush.moment.seconds() / 2));
            brush.pen.segment({x - half, y}, {x + half, y});
        }
        brush.pen.stroke(faded(brush.light, shows(brush.line) ? 1 : mix(1, 0.45, near)),
                         brush.layer.width * mix(0.6, 1.6, near));
    }
}

void draw_grid(Brush& brush) {
    constexpr int rows = 9;
    constexpr double far_share = 0.1;
    const double horizon = fill_plain(brush);
    const double depth = std::max(brush.corner.y - horizon, 1.0);
    const double middle = brush.corner.x / 2;
    const double gap = std::max(brush.layer.gap, 120.0);
    const double slid = std::fmod(4 * brush.slid().x, gap);
    const int reach = static_cast<int>(middle / (gap * far_share)) + 1;
    for (int column = -reach; column <= reach; ++column) {
        const double across = column * gap - slid;
        // It stops where it leaves the picture.
        const double near = std::clamp(middle / std::max(std::abs(across), 1.0), far_share, 1.0);
        brush.pen.segment({middle + across * far_share, horizon},
                          {middle + across * near, horizon + depth * ramp(far_share, 1, near)});
    }
    brush.pen.stroke(faded(brush.line, 0.7), 0.8 * brush.layer.width);
    // Each note of the bass rolls a swell out from the horizon.
    const double frame = brush.moment.frame;
    for (int row = 0; row < rows; ++row) {
        const double near = static_cast<double>(row) / (rows - 1);
        double swell = 0;
        for (const ShownNote& note :
             brush.moment.world.pulse.between(Role::bass, frame - 24, brush.moment.may_move() ? frame : -1))
            swell = std::max(swell, brush.layer.music * ease(0.25, 0, std::abs((frame - note.frame) / 18 - near)));
        const double y = horizon + depth * near * near * 0.94;
        brush.pen.segment({0, y}, {brush.corner.x, y});
        brush.pen.stroke(tinted(brush.line, brush.light, 0.5 * swell),
                         brush.layer.width * mix(0.7, 1.3, near) * (1 + swell));
    }
    const double haze = brush.layer.size;
    brush.pen.rectangle({{0, horizon}, {brush.corner.x, horizon + haze}})
        .blend({0, horizon}, brush.shade, {0, horizon + haze}, faded(brush.shade, 0));
}

}  // namespace sledsong::scene
