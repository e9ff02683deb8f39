#pragma once

#include <string>

#include "coaster/world.hpp"
#include "scene/look.hpp"
#include "sledsong/result.hpp"

namespace sledsong::media {

struct Shot {
    scene::Span span;  ///< The animation's time 0 is its start.
    double frames_per_second = 40;
    double aspect = 16.0 / 9;
    std::string title;
};

/// A longer ride is saved without its country, which takes about 6 MB a minute.
inline constexpr int longest_country_minutes = 15;

/// Binary glTF: all of the world that never changes, with its materials and its sun, and the camera with a key in every
/// frame.
Result<std::string> glb_of(const coaster::World& world, const Shot& shot);

}  // namespace sledsong::media
