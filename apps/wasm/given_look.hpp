#pragma once

#include "scene/look.hpp"

namespace sledsong::wasm {

/// With the given theme. What it leaves out is as usual.
Result<scene::Look> given_look();

}  // namespace sledsong::wasm
