#pragma once

#include <map>
#include <memory>
#include <vector>

#include "plan/search/run.hpp"

namespace sledsong::plan {

/// The riders whose rides are already planned. The next keeps level with the first of them, in a lane under the last.
class Company {
public:
    /// Between the riders' starts.
    static constexpr double start_gap_px = 110;

    /// `rider_count` is of all who will ride.
    explicit Company(int rider_count) : rider_count_(rider_count) {}

    void add(const std::shared_ptr<Run>& ride);
    int size() const { return static_cast<int>(rides_.size()); }

    /// Whether neither the run's last leg nor any of theirs could touch the other's lines.
    bool leaves_alone(const Run& run) const;

    /// The leg with its wishes bent towards keeping his place, from where the best run stands.
    Leg in_formation(Leg leg, const Footing& footing) const;

private:
    double leader_x(int frame) const;
    double lane_top_y(double x) const;

    int rider_count_;
    std::vector<std::shared_ptr<Run>> rides_;
    std::map<int, std::vector<const Run*>> legs_by_column_;
    std::map<int, double> lowest_by_column_;
    std::vector<double> leader_xs_;  ///< For each frame.
};

}  // namespace sledsong::plan
