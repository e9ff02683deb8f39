#pragma once

#include "scene/moment.hpp"
#include "scene/seasons.hpp"

namespace sledsong::scene {

enum class Layers { all, ground, notes };

/// Whether the picture has the theme's ground.
bool has_land(const World& world, const theme::Theme& theme, const Look& look);

/// The theme's world, from far to near. All of it lies behind the track.
void draw_layers(const Moment& moment, const Seasons& seasons, Layers which);

}  // namespace sledsong::scene
