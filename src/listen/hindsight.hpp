#pragma once

#include <vector>

#include "listen/candidates.hpp"
#include "listen/network.hpp"

namespace sledsong::listen {

/// Describes a candidate by what a first hearing made of the notes round it, and of its like elsewhere in the song.
/// A change to what it gives needs the tune's networks fitted again.
class Hindsight {
public:
    Hindsight(const Onsets& onsets, const Candidates& candidates, std::vector<double> beliefs);

    void add_to(Features& features, int candidate) const;

private:
    void add_side(const Candidate& candidate, int direction, Features& features) const;
    double belief_in_voice(const Candidate& candidate, int reach_steps) const;

    const Onsets& onsets_;
    const Candidates& candidates_;
    std::vector<double> beliefs_;
    std::vector<int> best_;  ///< For each onset, its most believed candidate, or -1.
    /// For each candidate, the mean belief in those that are alike in some way.
    std::vector<double> in_same_place_;
    std::vector<double> of_same_pitch_;
    std::vector<double> of_same_touch_;
};

/// For each onset, the index of its most believed candidate, or -1 where it has only drums.
std::vector<int> most_believed(const Candidates& candidates, const std::vector<double>& beliefs);

}  // namespace sledsong::listen
