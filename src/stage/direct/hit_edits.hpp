#pragma once

#include "stage/offer.hpp"

/// Hits that are added or taken out. The figures and set pieces give way to both.
namespace sledsong::stage {

/// Nothing up to `first_frame` may change.
std::optional<Cause> add_hit(Staging& staging, Hit hit, const Brief& brief, int first_frame);

void add_rest(Staging& staging, Span span, const Brief& brief);

}  // namespace sledsong::stage
