#pragma once

#include <span>

#include "stage/staging.hpp"

/// What the riders' notes say of how they should stand to each other. Each series has a value for every frame.
namespace sledsong::stage {

/// From 0 in a rest to 1 in a flow of notes.
std::vector<double> busyness_of(const Staging& rider, int frames);

/// 1 in the middle of each phrase that the two play in one rhythm, and 0 at its ends and in the others.
std::vector<double> unison_of(const Staging& one, const Staging& other, int frames);

/// 1 on the great chords that all of them strike, and 0 some seconds away.
std::vector<double> tuttis_of(std::span<Staging* const> riders, const Staging& conductor, int frames);

}  // namespace sledsong::stage
