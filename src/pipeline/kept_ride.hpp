#pragma once

#include "plan/plan.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::pipeline {

/// An earlier track's ride as it is, without its scenery, if the retake keeps all of it.
std::optional<plan::Plan> whole_ride_of(const std::optional<Retake>& retake, const stage::Staging& staging, int riders);

/// Whether somebody has drawn scenery into it, which a new plan would not have.
bool has_drawn_scenery(const Track& track);

}  // namespace sledsong::pipeline
