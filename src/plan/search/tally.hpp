#pragma once

#include <array>
#include <cstdint>

#include "plan/moves.hpp"
#include "plan/trial.hpp"

namespace sledsong::plan {

/// What a search has tried.
struct Tally {
    std::uint64_t frames = 0;
    std::uint64_t lane_frames = 0;  ///< With those of the lanes that were empty.
    std::array<std::uint64_t, move_count> tried{};
    std::array<std::uint64_t, move_count> ridden{};  ///< Without a rejection, by the rough solver.
    std::array<std::uint64_t, rejection_names.size()> rejected{};

    void count(Rejection rejection) { ++rejected[static_cast<std::size_t>(rejection)]; }

    void add(const Tally& other) {
        const auto add_each = [](auto& to, const auto& from) {
            for (std::size_t i = 0; i < to.size(); ++i) to[i] += from[i];
        };
        frames += other.frames;
        lane_frames += other.lane_frames;
        add_each(tried, other.tried);
        add_each(ridden, other.ridden);
        add_each(rejected, other.rejected);
    }
};

}  // namespace sledsong::plan
