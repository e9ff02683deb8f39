#include "coaster/design/clearance.hpp"

#include <algorithm>
#include <cmath>

namespace sledsong::coaster {
namespace {

/// Only every so many samples are filed, and the reach makes up for those between.
constexpr std::size_t filed_every = 4;
constexpr double filed_reach_m = clearance_m + 0.5;
constexpr double filing_cell_m = 2 * filed_reach_m;
/// Along the track, within which it is only near itself.
constexpr double neighbouring_m = 3 * clearance_m;

int cell_index(double metres) { return static_cast<int>(std::floor(metres / filing_cell_m)); }

}  // namespace

bool LaidTrack::add(const Sample& sample) {
    const Vec3 at = sample.position;
    const double distance_m = samples_.empty() ? 0 : distances_m_.back() + length(at - samples_.back().position);
    if (samples_.size() % filed_every == 0) {
        const auto too_near = [&](std::size_t index) {
            const Vec3 apart = samples_[index].position - at;
            return distance_m - distances_m_[index] > neighbouring_m &&
                   dot(apart, apart) < filed_reach_m * filed_reach_m;
        };
        for (int x = cell_index(at.x - filed_reach_m); x <= cell_index(at.x + filed_reach_m); ++x) {
            for (int z = cell_index(at.z - filed_reach_m); z <= cell_index(at.z + filed_reach_m); ++z) {
                const auto cell = cells_.find({x, z});
                if (cell != cells_.end() && std::ranges::any_of(cell->second, too_near)) return false;
            }
        }
        cells_[{cell_index(at.x), cell_index(at.z)}].push_back(samples_.size());
    }
    samples_.push_back(sample);
    distances_m_.push_back(distance_m);
    return true;
}

void LaidTrack::cut_to(std::size_t count) {
    for (; samples_.size() > count; samples_.pop_back(), distances_m_.pop_back()) {
        const Vec3 at = samples_.back().position;
        if ((samples_.size() - 1) % filed_every == 0) cells_[{cell_index(at.x), cell_index(at.z)}].pop_back();
    }
}

}  // namespace sledsong::coaster
