#pragma once

#include "listen/listening.hpp"

namespace sledsong::listen {

Arc find_arc(std::span<const Note> notes, const std::vector<Chord>& chords, bool is_heard);

}  // namespace sledsong::listen
