#pragma once

#include "scene/palette.hpp"

/// The colours of the rider and his sled, in every theme and view.
namespace sledsong::scene::clothes {

inline constexpr Colour skin = rgb(0xffd9b8);
inline constexpr Colour blush = rgb(0xff9d8c);
inline constexpr Colour hair = rgb(0x7a4526);
inline constexpr Colour features = rgb(0x2a1c22);
inline constexpr Colour cream = rgb(0xfffaf0);
inline constexpr Colour jacket = rgb(0x2d96e6);
inline constexpr Colour leather = rgb(0x9a5a2e);
inline constexpr Colour pale_wood = rgb(0xf6bd63);
inline constexpr Colour dark_wood = rgb(0xd98a35);

}  // namespace sledsong::scene::clothes
