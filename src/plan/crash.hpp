#pragma once

#include "plan/search/past.hpp"

namespace sledsong::plan {

/// A post that stops the sled and throws him off on the very next frame, and ground for him to tumble along.
/// Null if none does.
std::shared_ptr<Run> crash_after(const std::shared_ptr<Run>& before, const Past& past);

}  // namespace sledsong::plan
