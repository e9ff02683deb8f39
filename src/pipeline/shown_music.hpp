#pragma once

#include "listen/listening.hpp"
#include "sledsong/track.hpp"

namespace sledsong::pipeline {

/// The notes of every part within the settings' excerpt, each in its role. Where more sound at once than an eye could
/// follow, the loudest are kept. The song's notes must be in order.
ShownMusic shown_music_of(const Song& song, const listen::Listening& heard, const Choreography& choreography);

/// The song's, within the settings' excerpt.
Lyrics shown_lyrics_of(const Lyrics& lyrics, const Choreography& choreography);

}  // namespace sledsong::pipeline
