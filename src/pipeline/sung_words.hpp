#pragma once

#include "sledsong/song.hpp"

namespace sledsong::pipeline {

/// Starts a note of a heard song's lead on each word that has a time. Its notes must be in order.
void lead_with_words(Song& song, const Lyrics& lyrics);

}  // namespace sledsong::pipeline
