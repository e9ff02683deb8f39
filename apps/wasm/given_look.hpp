#pragma once

#include "scene/look.hpp"

namespace sledsong::wasm {

/// Adds what the settings' buffer says of the title, the words, his colours and the host's pictures.
Result<scene::Look> with_given_details(scene::Look look);

}  // namespace sledsong::wasm
