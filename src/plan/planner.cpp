#include "plan/planner.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "plan/assembly.hpp"

namespace sledsong::plan {
namespace {

constexpr int most_attempts = 4;

Result<std::vector<Kept>> starts_for(std::vector<stage::Staging>& stagings, const std::optional<Retake>& retake,
                                     int attempt, const Means& means) {
    const double lane_px = may_boost_pads(means.settings) ? means.tuning.lane_px : means.tuning.coasting_lane_px;
    std::vector<Kept> starts;
    for (int rider = 0; rider < means.settings.riders; ++rider) {
        std::optional<Kept> kept =
            retake ? resume(*retake, rider, stagings[rider])
                   : Kept::nothing({0, std::floor(rider * lane_px * stage::Room::factor_for(attempt))});
        if (!kept)
            return Error{"the earlier ride does not fit this song and these settings, so none of it can be kept"};
        starts.push_back(*std::move(kept));
    }
    return starts;
}

}  // namespace

Result<Plan> plan_ride(std::span<const stage::Staging> stagings, const Settings& settings, const Tuning& tuning,
                       const Host& host, const std::optional<Retake>& retake, stage::Director* director) {
    // Going back over a stretch is no reason to show less done.
    double furthest = 0;
    Host steady = host;
    if (host.progress)
        steady.progress = [&](double share) { return host.progress(furthest = std::max(furthest, share)); };
    const Means means{settings, tuning, steady};
    for (int attempt = 0;;) {
        std::vector<stage::Staging> own(stagings.begin(), stagings.end());
        std::optional<stage::Director> own_director = director != nullptr ? std::optional(*director) : std::nullopt;
        if (retake && own_director) own_director->give_up_to(retake->kept_frame, own);
        const Result<std::vector<Kept>> starts = starts_for(own, retake, attempt, means);
        if (!starts) return starts.error();
        Team team(std::move(own), *starts, attempt, means);
        const Team::Outcome outcome = team.ride(own_director ? &*own_director : nullptr);
        if (outcome == Team::Outcome::cancelled) return Error{"cancelled", Error::Kind::cancelled};
        if (outcome == Team::Outcome::ridden) {
            if (own_director) *director = *own_director;
            return assemble(team, *starts, tuning);
        }
        if (const std::optional<int> direction = team.direction_to_blame(); direction && director != nullptr) {
            director->refuse(*direction, stage::Cause::no_way);
        } else if (++attempt == most_attempts) {
            return Error{fmt::format("no way on was found {:.1f} s into the ride; try another --take",
                                     static_cast<double>(team.stuck_frame()) / frames_per_second),
                         Error::Kind::failed};
        }
    }
}

}  // namespace sledsong::plan
