#pragma once

#include "stage/offer.hpp"
#include "stage/score.hpp"

namespace sledsong::stage {

void set_mood(Staging& staging, Span span, Mood mood);

/// Stages the span again under its change, whose settings are the brief's. What was asked for there stays.
void restage(Staging& staging, Span span, const Change& change, const Candidates& candidates, const Brief& brief);

}  // namespace sledsong::stage
