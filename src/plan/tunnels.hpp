#pragma once

#include "plan/search/past.hpp"

namespace sledsong::plan {

/// The roof and the floor of a tunnel round a part of the path of his finished ride. He never touches them.
Lines tunnel_round(std::span<const Vec2> path, const Run& ride, const Past& past, const Tuning& tuning);

}  // namespace sledsong::plan
