#pragma once

#include "cues/places.hpp"

namespace sledsong::cues {

/// He needs these to gather speed before any set piece.
inline constexpr int opening_landings = 4;

/// The frames that he needs after a set piece's last landing before he can make another.
int recovery_frames(CueKind kind);

/// The set pieces to ask for, in order and apart.
Places choose_set_pieces(const Form& form);

}  // namespace sledsong::cues
