#pragma once

#include <memory>

#include "plan/plan.hpp"
#include "plan/team.hpp"

namespace sledsong::plan {

/// Lays the lines on which each rider does what has been staged for him, and what the director makes of that. It goes
/// a few seconds at a time, so that the beginning can be shown before the end is found.
class Planner {
public:
    /// Whether it keeps copies of the search as it goes, so that other directions need not begin again.
    enum class Bookmarks { none, kept };

    /// All but the stagings and the director must outlive it. A retake keeps no bookmarks.
    Planner(std::vector<stage::Staging> stagings, const Means& means, std::optional<stage::Director> director = {},
            const Retake* retake = nullptr, Bookmarks bookmarks = Bookmarks::none);

    std::optional<Error> go_on();
    bool is_over() const;
    double share_done() const { return team_ ? team_->share_done() : 0; }
    /// Up to here the ride will stay as it is, unless it has to be begun again for want of any way on.
    int fixed_frame() const { return team_ ? team_->fixed_frame() : 0; }

    /// Goes back only as far as it must to end as if it had had these directions from the start.
    void redirect(stage::Director director);

    /// As it stands, having given its directions so far.
    const std::optional<stage::Director>& director() const { return director_; }
    const std::vector<stage::Staging>& stagings() const { return stagings_; }

    /// As far as it is fixed, once some of it is. It has no accounts and no stagings.
    Plan beginning() const;
    /// Once it is over.
    Plan whole() const;

private:
    struct Bookmark {
        std::unique_ptr<const Team> team;
        stage::Director director;
        int furthest_frame = 0;
    };

    std::optional<Error> begin_attempt();
    void keep_bookmark();

    std::vector<stage::Staging> stagings_;
    const Means* means_;
    const Retake* retake_;
    bool keeps_bookmarks_;
    std::optional<stage::Director> first_director_;  ///< It has given nothing, and refuses what has led nowhere.
    std::optional<stage::Director> director_;
    std::vector<Kept> starts_;
    std::unique_ptr<Team> team_;
    int attempt_ = 0;
    int furthest_frame_ = 0;  ///< To which the ride has been fixed at any turn since the last direction.
    std::vector<Bookmark> bookmarks_;
};

/// All at once, with no directions.
Result<Plan> plan_ride(std::span<const stage::Staging> stagings, const Settings& settings, const Tuning& tuning,
                       const Host& host);

}  // namespace sledsong::plan
