#pragma once

#include "scene/moment.hpp"

/// What shows his hits and his speed. Each is a function of the frame alone, so frames can be drawn in any order.
namespace sledsong::scene {

/// His way ahead, which joins the pads into their figure.
void draw_thread(const Moment& moment, int rider);

/// His last few seconds, in the colours of the notes that he landed on.
void draw_trail(const Moment& moment, int rider);

/// The light of hits and the rings of take-offs, which lie behind the track.
void draw_flashes(const Moment& moment);

/// Hollow until he strikes them; a long one fills as he slides along it. None is drawn thinner than `least_width_px` of
/// the picture.
void draw_pads(const Moment& moment, double least_width_px);

void draw_sparks(const Moment& moment);

/// The notes of the tune that he does not strike hang on his path, and he bursts them.
void draw_beads(const Moment& moment);

/// From 0 to 1, as a reveal goes far enough back for his whole path to be drawn.
double path_share_of(const Moment& moment);

/// In a reveal, his whole path joins the pads up, and light runs along it, from its first hit to its last.
void draw_afterglow(const Moment& moment);

/// At its end he is too small to see, so a picture of him points to where he is, from so far off.
void draw_medallion(const Moment& moment, Vec2 offset_px);

/// The ring that the climax sends out from him.
void draw_shock(const Moment& moment, int climax_frame);

}  // namespace sledsong::scene
