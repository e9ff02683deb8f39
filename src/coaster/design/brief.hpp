#pragma once

#include <vector>

#include "coaster/design/design.hpp"

namespace sledsong::coaster {

/// How fast the music would have a coaster go.
class Brief {
public:
    Brief(const stage::Staging& staging, const Settings& settings);

    double speed_at(double seconds) const;
    double energy_at(double seconds) const;

private:
    std::vector<double> energies_;  ///< For each frame.
    std::vector<double> swells_;    ///< From -1 to 1, as the melody rises and falls.
    std::vector<double> slowest_;
    std::vector<double> fastest_;
};

}  // namespace sledsong::coaster
