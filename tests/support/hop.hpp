#pragma once

#include "sledsong/track.hpp"
#include "support/files.hpp"

namespace sledsong::testing {

/// He drops onto line 1, flies to line 2 and rolls on along line 3. The frames here are an independent solver's.
inline Track hop_track() { return *read_track(contents_of(project_file("tests/ride/tracks/hop.track.json"))); }

inline const Cue hop_takeoff{.kind = CueKind::takeoff, .frame = 55, .pitch = 60};
inline const Cue hop_landing{.kind = CueKind::landing, .frame = 67, .line = 2, .pitch = 62};

/// Across his way at the end of the hop.
inline const Line hop_wall{.id = 4, .from = {330, 200}, .to = {330, 60}};

/// linerider.com and the desktop programs file it in different cells.
inline const Line unportable_line{.id = 5, .from = {27, 42}, .to = {11, -6}};

}  // namespace sledsong::testing
