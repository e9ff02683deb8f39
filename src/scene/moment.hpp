#pragma once

#include "scene/camera.hpp"
#include "scene/words/title.hpp"
#include "scene/world.hpp"

namespace sledsong::scene {

/// All that one picture is drawn from.
struct Moment {
    DrawList& list;
    const World& world;
    const Palette& palette;
    const theme::Style& style;
    const Look& look;
    View view;
    double frame = 0;
    bool has_land = false;  ///< The theme's ground is drawn.
    /// None in a still, which shows no note and no weather.
    const Camera* camera = nullptr;
    Travel travel;
    double revealed = 0;  ///< From 0 to 1, as the camera pulls back over the whole track.
    const Title* title = nullptr;

    bool is_still() const { return camera == nullptr; }
    bool may_move() const { return !is_still() && !look.reduced_motion; }

    /// For what moves by itself.
    double seconds() const { return may_move() ? frame / frames_per_second : 0; }
    double bass() const { return may_move() ? world.pulse.bass_at(frame) : 0; }
    Colour harmony() const { return is_still() ? no_colour : world.pulse.harmony_at(frame, palette); }

    Pen track_pen() const { return {list, view}; }
};

/// Empties the list, and lays the background that the look asks for.
void start_picture(DrawList& list, Size size, const Palette& palette, const Look& look);

void draw_rider(const Moment& moment, int rider, double frame);

/// His aura and rim, which go behind the track so as to hide none of it.
void draw_behind_rider(const Moment& moment, int rider);

}  // namespace sledsong::scene
