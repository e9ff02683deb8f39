#pragma once

#include <optional>
#include <span>
#include <vector>

#include "physics/wide/rough_ride.hpp"
#include "plan/search/run.hpp"

namespace sledsong::plan {

/// A sketch, drawn as lines and put to the test.
struct Trial {
    const Run* from = nullptr;
    Sketch sketch;
    std::vector<Line> lines;  ///< Those still under him from the last leg, and then its own.
    std::size_t carried = 0;
    Lip lip;

    std::optional<Outcome> outcome;  ///< None if he crashed or broke the leg's rules.
    physics::Rider rider;            ///< As the leg ends; only after a whole ride.
    Wake wake;                       ///< Likewise.

    /// Once `from` and `sketch` are set.
    void draw_lines(double detail_px);
};

/// How much riding a search has done.
struct Work {
    std::uint64_t frames = 0;
    std::uint64_t lane_frames = 0;  ///< With those of the lanes that were empty.

    Work& operator+=(const Work& other) { return *this = {frames + other.frames, lane_frames + other.lane_frames}; }
};

/// Rides trials side by side, and gives each its outcome.
class Proving {
public:
    explicit Proving(physics::Simd simd) : rough_(simd), exact_(simd) {}

    /// Roughly where it can, and only until he is airborne. It reorders the trials.
    void estimate(std::span<Trial*> trials, const Leg& leg, const Settings& settings);

    /// Exactly, to the leg's end.
    void ride_whole(std::span<Trial* const> trials, const Leg& leg, const Settings& settings);

    const Work& work() const { return work_; }

private:
    physics::RoughRide rough_;
    physics::WideRide exact_;
    Work work_;
};

}  // namespace sledsong::plan
