#pragma once

#include <span>

#include "stage/staging.hpp"

namespace sledsong::stage {

/// Notes that go one way: three or more, over at least a major third.
struct MelodicRun {
    Span span;
    double semitones = 0;  ///< Positive where it rises.
};

std::vector<MelodicRun> melodic_runs_in(std::span<const Hit> hits);

/// From 0 to 1: how much of the span is in or near a rising run, since he needs time to turn up for one.
double rising_share(std::span<const Hit> hits);

/// From 0 to 1: how much the rising runs among these hits stand out. Where nearly all rise, as in arpeggios, they are a
/// pattern and not a gesture.
double rising_prominence(std::span<const Hit> hits);

}  // namespace sledsong::stage
