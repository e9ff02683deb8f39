#pragma once

#include <vector>

#include "listen/manner.hpp"
#include "listen/metre.hpp"
#include "listen/network.hpp"

namespace sledsong::listen {

/// Describes a candidate by the notes alone. A change to what it gives needs the tune's networks fitted again.
class Traits {
public:
    Traits(const Onsets& onsets, const Candidates& candidates, const Metre& metre);

    Features of(const Candidate& candidate) const;

private:
    void add_chord(const Candidate& candidate, Features& features) const;
    void add_cover(const Candidate& candidate, Features& features) const;
    void add_neighbours(const Candidate& candidate, double reach_seconds, Features& features) const;
    void add_nearest_pitch(const Candidate& candidate, int direction, Features& features) const;
    void add_voice(const Candidate& candidate, Features& features) const;

    const Onsets& onsets_;
    const Candidates& candidates_;
    const Metre& metre_;
    std::vector<Manner> manners_;  ///< Of each voice as a whole.
    std::vector<int> held_pitch_;  ///< At each onset, the highest that still sounds from before.
    double mean_top_pitch_ = 0;
    double mean_top_velocity_ = 0;
    double velocity_spread_ = 0;  ///< Within chords. Where there is none, the tune cannot be told by touch.
};

}  // namespace sledsong::listen
