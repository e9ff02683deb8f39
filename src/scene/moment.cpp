#include "scene/moment.hpp"

namespace sledsong::scene {
namespace {

Figure figure_in(const Moment& moment, int rider, double frame) {
    Figure figure = moment.world.figure_at(rider, frame);
    figure.has_face = moment.look.has_face && rider == 0;
    return figure;
}

}  // namespace

void start_picture(DrawList& list, Size size, const Palette& palette, const Look& look) {
    start_picture(list, size, look.background.value_or(palette.background));
    const Box picture = box_of(size);
    if (look.has_backdrop)
        Pen(list).rectangle(picture).picture(Paint::backdrop, picture.centre(), {picture.high.x, picture.centre().y});
}

void draw_rider(const Moment& moment, int rider, double frame) {
    draw_figure(moment.list, moment.view, dressed(moment.palette, rider, moment.world.rides.size(), moment.look),
                figure_in(moment, rider, frame));
}

void draw_behind_rider(const Moment& moment, int rider) {
    const double radius = moment.view.at_least(26, 110 * dot_px_of(moment.list.size));
    moment.track_pen().glow(body_at(moment.world.rides[rider], moment.frame), radius,
                            faded(moment.palette.aura, 1 - moment.revealed));
    if (moment.revealed < 0.5)
        draw_rim(moment.list, moment.view, moment.palette, figure_in(moment, rider, moment.frame),
                 moment.style.rim_width);
}

}  // namespace sledsong::scene
