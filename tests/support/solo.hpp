#pragma once

#include "stage/stage_song.hpp"

namespace sledsong::testing {

inline Result<stage::Staging> stage_solo(const Song& song, const Settings& settings) {
    const Result<stage::Material> material = stage::Material::of(song, settings);
    if (!material) return material.error();
    return std::move(stage::stage_song(*material)->front());
}

}  // namespace sledsong::testing
