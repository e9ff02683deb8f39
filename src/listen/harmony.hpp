#pragma once

#include <span>
#include <vector>

#include "sledsong/song.hpp"

namespace sledsong::listen {

struct HarmonyChange {
    double seconds = 0;
    int root = 0;  ///< A pitch class, from C.
    int velocity = 0;
};

/// Where the triad that best fits the notes changes. No two are under half a second apart.
std::vector<HarmonyChange> harmony_of(std::span<const Note> notes);

}  // namespace sledsong::listen
