#include "scene/moment.hpp"

namespace sledsong::scene {

void start_picture(DrawList& list, Size size, const Palette& palette, const Look& look) {
    start_picture(list, size, look.background.value_or(palette.background));
    const Box picture = box_of(size);
    if (look.has_backdrop)
        Pen(list).rectangle(picture).picture(Paint::backdrop, picture.centre(), {picture.high.x, picture.centre().y});
}

void draw_rider(const Moment& moment, int rider, double frame) {
    Figure figure = moment.world.figure_at(rider, frame);
    figure.has_face = moment.look.has_face && rider == 0;
    draw_figure(moment.list, moment.view, dressed(moment.palette, rider, moment.world.rides.size(), moment.look),
                figure);
}

}  // namespace sledsong::scene
