#pragma once

#include "render_options.hpp"
#include "soundtrack_source.hpp"

namespace sledsong::cli {

/// Opens `--song` or `--audio` for a finished track, gives the track the choreography that puts it in step with them,
/// and says what it found. Errors name their file.
Result<SoundtrackSource> set_to_music(Track& track, const RenderRequest& request, const RenderOptions& options);

}  // namespace sledsong::cli
