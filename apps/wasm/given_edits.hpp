#pragma once

#include "sledsong/plan.hpp"

namespace sledsong::wasm {

/// The cues and directions in their buffers. A track in the second file is kept up to the frame.
Result<Edits> given_edits(int kept_frame = 0);

}  // namespace sledsong::wasm
