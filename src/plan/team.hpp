#pragma once

#include <deque>

#include "plan/resume.hpp"
#include "plan/search/search.hpp"
#include "stage/direct/director.hpp"
#include "stage/ensemble/formation.hpp"

namespace sledsong::plan {

/// The searches of all the riders, be it only one. They go on by turns, a few seconds at a time, and what lies well
/// behind them all is fixed. So a direction can take over from any moment, and all before it is as it would have been.
class Team {
public:
    /// `starts` has one for each rider. With each further `attempt` they get other luck and more room.
    Team(std::vector<stage::Staging> stagings, std::span<const Kept> starts, int attempt, const Means& means);

    /// The copy can go on by itself, and shares the steps that have been ridden.
    Team(const Team& other);
    Team& operator=(const Team&) = delete;
    Team(Team&&) = delete;
    Team& operator=(Team&&) = delete;
    ~Team() = default;

    /// Gives the next direction if it is due, or else searches on. Returns false where they are stuck.
    bool take_turn(stage::Director* director);
    bool is_over() const;
    /// Up to which all of them are.
    int fixed_frame() const;
    double share_done() const;
    void forget_detail();
    /// Once it is over, and will be given no more directions.
    void forget_guides();

    const std::deque<Ride>& rides() const { return rides_; }
    const std::optional<stage::Staging>& conductor() const { return conductor_; }
    Tally tally_of(int rider) const { return searches_[rider].tally(); }

    int stuck_frame() const { return stuck_frame_; }
    /// The last direction that was given, if it has had a hand in where they are stuck.
    std::optional<int> direction_to_blame() const;

private:
    void heed_each_other();
    void give_next(stage::Director& director);
    void lay_guides();
    void follow_the_one_above(int rider);
    bool go_on();
    bool make_room(int frame);

    const Means& means_;
    std::deque<Ride> rides_;
    std::deque<Search> searches_;
    std::optional<stage::Staging> conductor_;
    stage::Room room_;
    std::vector<stage::Weave> weaves_;
    bool has_guides_ = false;
    int horizon_frame_ = 0;
    int stuck_frame_ = 0;
    std::optional<std::pair<int, stage::Span>> last_direction_;
};

}  // namespace sledsong::plan
