#pragma once

#include <span>
#include <vector>

/// Lines the moments of a ride up with the onsets of a song. Both are in seconds, and in order.
namespace sledsong::pipeline {

struct Alignment {
    double start_seconds = 0;   ///< Ride time is song time plus this.
    double window_seconds = 0;  ///< How far from an onset a moment may be.
    int total = 0;
    int count = 0;        ///< Of the moments that are on onsets.
    double evidence = 0;  ///< The logarithm of the odds against that being luck, given how many starts were tried.
    bool convincing = false;
    bool ambiguous = false;  ///< A search found another start that does nearly as well.
};

/// How well they go together with this start, which was not chosen to suit them.
Alignment try_alignment(std::span<const double> moments, std::span<const double> onsets, double start_seconds,
                        double window_seconds);

/// The same, with the first onset on that moment.
Alignment paired_alignment(std::span<const double> moments, std::span<const double> onsets, double first_moment,
                           double window_seconds);

/// The start that puts most of the moments on onsets. Of several, it is the one that pairs the first of each most
/// nearly.
Alignment best_alignment(std::span<const double> moments, std::span<const double> onsets, double window_seconds);

}  // namespace sledsong::pipeline
