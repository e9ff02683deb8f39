#include "scene/layers/finish.hpp"

namespace sledsong::scene {

void draw_finish_flag(const Brush& brush) {
    constexpr int columns = 6;
    constexpr int rows = 4;
    constexpr double square_px = 4.4;
    const Moment& moment = brush.moment;
    const std::optional<Choreography>& planned = moment.world.track.choreography;
    const ride::Frame& last = moment.world.rides.front().frames.back();
    if (!planned || planned->settings.scenery || last.off_sled || !last.touching || length(last.velocity) > 2) return;
    const Vec2 top = last.centre + Vec2{-30, -52};
    const Land* land = moment.world.terrain.land_under(top, 400);
    if (land == nullptr || !moment.view.shows(top, 400)) return;

    const Palette& palette = moment.palette;
    const auto corner = [&](int column, int row) {
        return top +
               Vec2{1.0 * column, row + 0.07 * column * wave_at(column / 5.0 - 1.3 * moment.seconds())} * square_px;
    };
    Pen pen = moment.track_pen();
    pen.segment(top - Vec2{0, 2}, {top.x, land->top_at(top.x) + 3})
        .stroke(palette.outline, 1.9)
        .again()
        .stroke(palette.trim, 0.9);
    for (int column = 0; column < columns; ++column) {
        for (int row = 0; row < rows; ++row) {
            pen.polygon(
                {corner(column, row), corner(column + 1, row), corner(column + 1, row + 1), corner(column, row + 1)});
            pen.fill((column + row) % 2 == 0 ? palette.outline : palette.trim).again().stroke(palette.outline, 0.3);
        }
    }
}

}  // namespace sledsong::scene
