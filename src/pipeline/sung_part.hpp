#pragma once

#include "sledsong/song.hpp"

namespace sledsong::pipeline {

/// Gives a heard song a last part, the singer's, with a note for each word that has a time. Its notes must be in order.
void add_sung_part(Song& song, const Lyrics& lyrics);

}  // namespace sledsong::pipeline
