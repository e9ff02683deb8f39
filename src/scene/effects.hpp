#pragma once

#include "scene/hits.hpp"
#include "scene/palette.hpp"
#include "scene/pen.hpp"

/// What shows the music and his speed. Each is a function of the frame alone, so frames can be drawn in any order.
namespace sledsong::scene {

/// Snow by day and stars by night, which drift by more slowly than the track.
void draw_backdrop(DrawList& list, const View& view, const Palette& palette, double frame);

/// His last two seconds, in the colours of the notes that he landed on.
void draw_trail(DrawList& list, const View& view, const Palette& palette, const ride::Ride& ride, int rider,
                const Hits& hits, double frame);

/// The light of hits and the rings of take-offs, which lie behind the track.
void draw_flashes(DrawList& list, const View& view, const Palette& palette, const Hits& hits, double frame);

/// Hollow until he strikes them; a long one fills as he slides along it. None is drawn thinner than `least_width_px` of
/// the picture.
void draw_pads(DrawList& list, const View& view, const Palette& palette, const Hits& hits, double frame,
               double least_width_px);

void draw_sparks(DrawList& list, const View& view, const Palette& palette, const Hits& hits, double frame);

}  // namespace sledsong::scene
