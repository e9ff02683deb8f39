#pragma once

#include <vector>

#include "coaster/axes.hpp"
#include "coaster/worlds.hpp"

namespace sledsong::coaster {

/// A classic curve, measured by arc length and by the time that he takes along it.
class ClassicTrack {
public:
    explicit ClassicTrack(Classic classic);

    double lap_length() const { return lengths_.back() / laps_; }
    double lap_seconds() const { return seconds_.back() / laps_; }

    /// Both go on round the track for ever, either way.
    Axes at_length(double length) const { return at_step(step_of(lengths_, length)); }
    Axes at_seconds(double seconds) const { return at_step(step_of(seconds_, seconds)); }

    /// About 1 apart, and evenly all the way round.
    std::vector<Axes> planks() const;

private:
    static double step_of(const std::vector<double>& totals, double total);
    Axes rough_at(double step) const;
    Axes at_step(double step) const;
    void ease_rolls();

    Classic classic_;
    int laps_;  ///< Until he is the same way up again.
    int steps_per_lap_;
    std::vector<double> lengths_{0};
    std::vector<double> seconds_{0};
    std::vector<double> rolls_;  ///< Away from the rough up, where that would spin.
};

}  // namespace sledsong::coaster
