#pragma once

#include "scene/pen.hpp"

/// The signs of written music. The pen's unit is the space between two lines of a staff.
namespace sledsong::scene {

void trace_notehead(Pen& pen, Vec2 at);

/// A quaver's, or with no flag a crotchet's. Its stem is on the right if it goes up.
void draw_stem(Pen& pen, Vec2 head, bool up, bool flagged, Colour colour);

/// `at` is on the staff's middle line.
void draw_clef(Pen& pen, Vec2 at, bool treble, Colour colour);

/// How far under the staff's middle line a pitch is written, moved by octaves to where it needs no leger line.
double staff_y_of(int pitch, bool treble);

}  // namespace sledsong::scene
