#pragma once

#include <functional>

namespace sledsong::media {

/// Told the share done, from 0 to 1. It may be left empty.
using Progress = std::function<void(double share)>;

}  // namespace sledsong::media
