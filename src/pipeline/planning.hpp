#pragma once

#include <memory>

#include "plan/planner.hpp"
#include "sledsong/plan.hpp"

namespace sledsong::pipeline {

/// What the planner and the cue sheet both begin with, checked and in order.
struct Beginning {
    Song song;
    std::vector<Direction> directions;

    static Result<Beginning> of(const Song& song, const Settings& settings, const std::vector<Direction>& directions);
};

/// A song on its way to a track, a few seconds at a time.
class Planning {
public:
    using Bookmarks = plan::Planner::Bookmarks;

    /// It listens and stages. The host's `progress` is not called.
    static Result<std::unique_ptr<Planning>> begin(const Song& song, const Settings& settings, const Edits& edits,
                                                   const Host& host, Bookmarks bookmarks);

    std::optional<Error> go_on() { return planner_->go_on(); }
    bool is_over() const { return kept_ || planner_->is_over(); }
    double share_done() const { return planner_->share_done(); }
    int fixed_frame() const { return planner_->fixed_frame(); }
    double music_start_seconds() const { return material_.score.music_start_seconds; }

    /// In place of those that it had. It ends in the bytes that it would have with these from the start.
    std::optional<Error> redirect(const std::vector<Direction>& directions);

    /// The track up to the fixed frame, to be watched but not kept: it is unchecked, and has no scenery and no ending.
    std::string preview() const;

    /// Once it is over. The track's `bytes` are left to be written. One that has no bookmarks is then spent.
    Result<PlannedTrack> finish();

private:
    Planning(Beginning given, Edits edits, Host host, Bookmarks bookmarks);

    stage::Director new_director() const;
    Choreography choreography_of(plan::Plan& plan, std::optional<double> until_seconds) const;
    Track track_of(plan::Plan& plan) const;

    Beginning given_;
    Edits edits_;
    Host host_;
    Bookmarks bookmarks_;
    stage::Tuning tuning_;
    stage::Material material_;
    plan::Means means_{material_.settings, tuning_, host_};
    std::optional<plan::Plan> kept_;  ///< Where a retake keeps the whole ride.
    std::optional<plan::Planner> planner_;
};

/// As `plan_track`, but without the `bytes`, which for a long song take more memory than all the rest.
Result<PlannedTrack> plan_unwritten(const Song& song, const Settings& settings, const Edits& edits, const Host& host);

}  // namespace sledsong::pipeline
