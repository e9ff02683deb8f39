#pragma once

#include <vector>

#include "coaster/design/design.hpp"

namespace sledsong::coaster {

/// A stretch of the ride with one idea: a turn, or an element and what follows it.
struct Stretch {
    double until_seconds = 0;
    double way = 1;  ///< 1 to turn right and -1 to turn left. It changes with each phrase.
    bool has_element = false;
    bool climax = false;
};

/// Whether a coaster has an element where the sled would ride this.
bool turns_over_for(CueKind kind);

/// What the music asks of a coaster.
class Brief {
public:
    Brief(const stage::Staging& staging, const Settings& settings);

    double speed_at(double seconds) const;
    double energy_at(double seconds) const;

    /// In order, from `launch_seconds` to the last note.
    const std::vector<Stretch>& stretches() const { return stretches_; }

    static constexpr double launch_seconds = 2.5;

private:
    std::vector<double> energies_;  ///< For each frame.
    std::vector<double> swells_;    ///< From -1 to 1, as the melody rises and falls.
    std::vector<Stretch> stretches_;
    std::vector<double> slowest_;
    std::vector<double> fastest_;
};

}  // namespace sledsong::coaster
