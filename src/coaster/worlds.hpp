#pragma once

#include <cstdint>
#include <memory>

#include "coaster/design/design.hpp"
#include "coaster/world.hpp"
#include "scene/look.hpp"
#include "sledsong/result.hpp"
#include "sledsong/track.hpp"

namespace sledsong::coaster {

enum class ClassicKind : std::uint8_t { loop, torus, mobius };

inline constexpr int most_classic_turns = 12;

/// `p` and `q` are from 1 to `most_classic_turns`. The Möbius band takes no notice of them.
struct Classic {
    ClassicKind kind = ClassicKind::loop;
    int p = 3;
    int q = 2;
};

Result<std::unique_ptr<World>> classic_world(Classic classic);

/// Directions may ask for other views than the usual one.
std::unique_ptr<World> song_world(Design design, scene::Viewpoint usual, const scene::Look& look);

/// The cameras go with the first rider, or with a planned ensemble.
std::unique_ptr<World> rider_world(const Track& track, scene::Viewpoint usual, const scene::Look& look);

}  // namespace sledsong::coaster
