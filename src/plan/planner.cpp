#include "plan/planner.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "plan/assembly.hpp"

namespace sledsong::plan {
namespace {

constexpr int most_attempts = 4;

/// A bookmark's size grows with the song, so a long song's are further apart. They take about 100 MB at most.
int frames_between_bookmarks(const stage::Staging& staging, int riders) {
    constexpr double most_frames_kept = 1.2e6;
    const double frames = staging.hits.back().frame;
    return static_cast<int>(std::max(10.0 * frames_per_second, frames * frames * riders / most_frames_kept));
}

}  // namespace

Planner::Planner(std::vector<stage::Staging> stagings, const Means& means, std::optional<stage::Director> director,
                 const Retake* retake, Bookmarks bookmarks)
    : stagings_(std::move(stagings)),
      means_(&means),
      retake_(retake),
      keeps_bookmarks_(bookmarks == Bookmarks::kept && retake == nullptr && director),
      first_director_(std::move(director)) {}

std::optional<Error> Planner::begin_attempt() {
    const Means& means = *means_;
    std::vector<stage::Staging> stagings = stagings_;
    director_ = first_director_;
    if (retake_ != nullptr && director_) director_->give_up_to(retake_->kept_frame, stagings);
    const double lane_px = may_boost_pads(means.settings) ? means.tuning.lane_px : means.tuning.coasting_lane_px;
    starts_.clear();
    for (int rider = 0; rider < means.settings.riders; ++rider) {
        std::optional<Kept> kept =
            retake_ != nullptr ? resume(*retake_, rider, stagings[rider])
                               : Kept::nothing({0, std::floor(rider * lane_px * stage::Room::factor_for(attempt_))});
        if (!kept)
            return Error{"the earlier ride does not fit this song and these settings, so none of it can be kept"};
        starts_.push_back(*std::move(kept));
    }
    team_ = std::make_unique<Team>(std::move(stagings), starts_, attempt_, means);
    furthest_frame_ = std::numeric_limits<int>::min();
    return std::nullopt;
}

bool Planner::is_over() const { return team_ && team_->is_over() && !(director_ && director_->next_frame()); }

void Planner::keep_bookmark() {
    const int last_frame = bookmarks_.empty() ? 0 : bookmarks_.back().team->fixed_frame();
    const int frames = frames_between_bookmarks(stagings_.front(), means_->settings.riders);
    if (attempt_ == 0 && !team_->is_over() && team_->fixed_frame() >= last_frame + frames)
        bookmarks_.push_back({std::make_unique<Team>(*team_), *director_, furthest_frame_});
}

void Planner::redirect(stage::Director director) {
    first_director_ = std::move(director);
    team_.reset();
    attempt_ = 0;
    for (; !bookmarks_.empty(); bookmarks_.pop_back()) {
        const Bookmark& bookmark = bookmarks_.back();
        director_ = first_director_;
        if (!director_->take_over_from(bookmark.director) || director_->is_due(bookmark.furthest_frame)) continue;
        // Only a first attempt keeps any, and the riders may have started elsewhere since.
        begin_attempt();
        director_->take_over_from(bookmark.director);
        team_ = std::make_unique<Team>(*bookmark.team);
        furthest_frame_ = bookmark.furthest_frame;
        return;
    }
}

std::optional<Error> Planner::go_on() {
    if (std::optional<Error> fault = team_ ? std::nullopt : begin_attempt()) return fault;
    keeps_bookmarks_ ? keep_bookmark() : team_->forget_detail();
    const bool directs = director_ && director_->is_due(team_->fixed_frame());
    furthest_frame_ = directs ? std::numeric_limits<int>::min() : std::max(furthest_frame_, team_->fixed_frame());
    if (team_->take_turn(director_ ? &*director_ : nullptr)) {
        if (is_over()) team_->forget_guides();
        return std::nullopt;
    }

    const int stuck_frame = team_->stuck_frame();
    const std::optional<int> direction = team_->direction_to_blame();
    team_.reset();
    if (direction && first_director_) {
        first_director_->refuse(*direction, stage::Cause::no_way);
        if (attempt_ == 0) redirect(*first_director_);
    } else if (++attempt_ >= most_attempts) {
        return Error{fmt::format("no way on was found {:.1f} s into the ride; try another --take",
                                 static_cast<double>(stuck_frame) / frames_per_second),
                     Error::Kind::failed};
    }
    return std::nullopt;
}

Plan Planner::beginning() const { return assemble_beginning(*team_, starts_, means_->tuning); }

Plan Planner::whole() const { return assemble(*team_, starts_, means_->tuning); }

Result<Plan> plan_ride(std::span<const stage::Staging> stagings, const Settings& settings, const Tuning& tuning,
                       const Host& host) {
    const Means means{settings, tuning, host};
    Planner planner({stagings.begin(), stagings.end()}, means);
    while (!planner.is_over()) {
        if (const std::optional<Error> fault = planner.go_on()) return *fault;
    }
    return planner.whole();
}

}  // namespace sledsong::plan
