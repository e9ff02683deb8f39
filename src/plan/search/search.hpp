#pragma once

#include <deque>

#include "plan/search/beam_step.hpp"
#include "plan/search/ride.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::plan {

struct Means {
    const Settings& settings;
    const Tuning& tuning;
    const Host& host;
};

/// Follows one ride's guide.
class Search {
public:
    /// The ride and the means must outlive it.
    Search(Ride& ride, const Means& means, math::Random random);

    /// For a copy of the search to go on with a copy of the ride.
    void take_up(Ride& ride) { ride_ = &ride; }

    /// Until the ride has passed the frame or ended. Returns false where it finds no way on, or is in another's way.
    bool go_until(int frame);
    int dead_end_frame() const { return dead_end_frame_; }

    /// Once the ride has been taken back, or others have laid lines that the runs of the beam know nothing of.
    void forget_beams() { beams_.clear(); }
    /// Once what lies ahead is no longer what he failed at.
    void forget_dead_ends() { dead_end_frame_ = -100; }

    Tally tally() const { return beam_step_.tally(); }

private:
    const Run& best() const { return *beams_.back().front(); }
    const Step& step_after(const Run& run) const;
    bool can_stop() const;
    bool go_on();
    bool take(const Step& step);
    bool go_back();
    void hand_over();
    Rejection commonest_rejection() const;

    Ride* ride_;
    const Means* means_;
    BeamStep beam_step_;
    math::Random random_;
    std::uint64_t steps_taken_ = 0;
    std::deque<Beam> beams_;  ///< After each of the last few steps.
    Tally before_step_;
    int dead_end_frame_ = -100;  ///< The furthest from which no way on was found.
    int failures_ = 0;           ///< There, since the guide last changed.
    int setbacks_here_ = 0;
};

}  // namespace sledsong::plan
