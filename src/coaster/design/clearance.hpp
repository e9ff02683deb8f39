#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "coaster/design/design.hpp"

namespace sledsong::coaster {

/// The least distance between the middles of two parts of the track. It leaves room for a gate and for him.
inline constexpr double clearance_m = 6;

/// The track so far, which can be cut back, and can say whether more would run into it.
class LaidTrack {
public:
    /// False, with nothing added, if the sample is too near an earlier part.
    bool add(const Sample& sample);
    void cut_to(std::size_t count);

    const std::vector<Sample>& samples() const { return samples_; }

private:
    using Cell = std::array<int, 2>;

    std::vector<Sample> samples_;
    std::vector<double> distances_m_;  ///< Along the track, for each sample.
    std::map<Cell, std::vector<std::size_t>> cells_;
};

}  // namespace sledsong::coaster
