#include "scene/layers/skyline.hpp"

namespace sledsong::scene {

Skyline::Skyline(Brush& brush)
    : gap(brush.layer.gap * std::sqrt(brush.tallness())),
      slid(brush.slid().x),
      foot_y(brush.level(brush.layer.y)),
      height(brush.layer.size * brush.tallness() * (1 + 0.055 * brush.layer.music * brush.moment.bass())),
      first(cell_of(slid / gap) - 1),
      last(cell_of((slid + brush.corner.x) / gap) + 1) {
    brush.origin = {-slid, foot_y};
}

void Skyline::fill_under(Brush& brush, std::span<const Vec2> crest, double top_rise) const {
    // On a whole pixel, and lapped if it is opaque, so that there is no seam.
    const double foot_px = std::floor(foot_y * brush.dot_px);
    const double lapped_y = (foot_px + (brush.foot.alpha == 255 ? 3 : 0)) / brush.dot_px;
    brush.pen.through(crest).line({crest.back().x, lapped_y}).line({crest.front().x, lapped_y}).close();
    brush.pen.blend({0, foot_y - top_rise * height}, brush.fill, {0, foot_y}, brush.foot);
    const Box below{{0, foot_px}, box_of(brush.moment.list.size).high};
    if (below.size().y > 0) Pen(brush.moment.list).rectangle(below).fill(brush.foot);
}

void stroke_crest(Brush& brush, std::span<const Vec2> crest) {
    if (shows(brush.line)) brush.pen.through(crest).stroke(brush.line, brush.layer.width);
}

}  // namespace sledsong::scene
