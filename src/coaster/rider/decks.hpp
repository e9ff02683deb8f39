#pragma once

#include "coaster/rider/bend.hpp"
#include "coaster/vehicle.hpp"

namespace sledsong::coaster {

/// A piece of a line, which runs so that its solid side is a quarter turn clockwise. A `rim` is no line, but a hoop
/// behind a loop that carries its pads.
struct Plank {
    enum class Kind : std::uint8_t { timber, painted, rim, pad, quick_pad, scenery };

    Vec2 from;
    Vec2 to;
    Kind kind = Kind::timber;
    Colour colour;     ///< If it is painted, or scenery. Clear for the theme's own.
    int hue = -1;      ///< Of a pad.
    double frame = 0;  ///< On which he comes by, and a pad lights.
    double width = 1;  ///< Of scenery, as a factor on the usual.
    std::size_t pass = 0;
    bool has_trestle = false;
};

/// On the solid side of each visible line, and along what a person has drawn.
std::vector<Plank> planks_of(const scene::World& world, const Bend& bend, bool show_boost);

Slab slab_of(const Plank& plank, const Bend& bend);

/// The chunks refer to the planks, the bend and the country.
void lay_planks(std::vector<Chunk>& chunks, std::span<const Plank> planks, const Bend& bend, const Country& country);

}  // namespace sledsong::coaster
