#pragma once

#include <functional>

#include "stage/offer.hpp"

namespace sledsong::stage {

/// Frees the span of the placements that `go`. A set piece goes whole. A figure keeps what lies before the span, and
/// is taken up again after it.
void clear(Staging& staging, Span span, const Brief& brief, const std::function<bool(const Placement&)>& goes);

}  // namespace sledsong::stage
