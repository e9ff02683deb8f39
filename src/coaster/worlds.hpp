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

std::unique_ptr<World> song_world(Design design);

/// Its lengths are track pixels, with y turned upwards. The camera goes with the first rider, and has no view
/// from the side.
std::unique_ptr<World> rider_world(const Track& track, scene::Viewpoint view, const scene::Look& look);

}  // namespace sledsong::coaster
