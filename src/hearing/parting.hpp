#pragma once

#include "hearing/notes.hpp"

namespace sledsong::hearing {

/// Gives each note one part, and the song those parts that have notes.
Song parted(HeardNotes notes);

}  // namespace sledsong::hearing
