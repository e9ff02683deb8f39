#pragma once

#include "sledsong/song.hpp"

namespace sledsong::pipeline {

/// A song that a caller has built, with its notes, controls and beats in order of time, as the planner needs them.
Result<Song> ordered_song(Song song);

}  // namespace sledsong::pipeline
