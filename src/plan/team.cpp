#include "plan/team.hpp"

#include <algorithm>
#include <ranges>

#include "stage/ensemble/course.hpp"

namespace sledsong::plan {
namespace {

using stage::count_of;

constexpr int turn_frames = 5 * frames_per_second;
/// How far a search may go back.
constexpr int open_frames = 12 * frames_per_second;

}  // namespace

Team::Team(std::vector<stage::Staging> stagings, std::span<const Kept> starts, int attempt, const Means& means)
    : means_(means), room_{.factor = stage::Room::factor_for(attempt)} {
    for (int rider = 0; rider < count_of(starts); ++rider) {
        const Kept& start = starts[rider];
        const int depth = start.run->depth;
        Ride& ride = rides_.emplace_back(Ride{.staging = std::move(stagings[rider]),
                                              .run = start.run,
                                              .fixed_depth = depth,
                                              .fixed_frame = start.run->state.frame,
                                              .kept_depth = depth,
                                              .outset = start.outset,
                                              .outset_depth = depth});
        ride.past.settle(*ride.run, depth);
        searches_.emplace_back(ride, means,
                               math::Random(means.settings.take).branch(rider + attempt * count_of(starts)));
        horizon_frame_ = std::max(horizon_frame_, ride.fixed_frame);
    }
    if (stagings.size() > starts.size()) conductor_ = std::move(stagings.back());
    heed_each_other();
}

Team::Team(const Team& other)
    : means_(other.means_),
      rides_(other.rides_),
      searches_(other.searches_),
      conductor_(other.conductor_),
      room_(other.room_),
      weaves_(other.weaves_),
      has_guides_(other.has_guides_),
      horizon_frame_(other.horizon_frame_),
      stuck_frame_(other.stuck_frame_),
      last_direction_(other.last_direction_) {
    for (std::size_t rider = 0; rider < rides_.size(); ++rider) searches_[rider].take_up(rides_[rider]);
    heed_each_other();
}

void Team::heed_each_other() {
    for (Ride& ride : rides_) {
        ride.past.heed_nobody();
        for (const Ride& other : rides_) {
            if (&other != &ride) ride.past.heed(other.past);
        }
    }
}

bool Team::is_over() const {
    return std::ranges::all_of(rides_, [](const Ride& ride) { return ride.run->at_end; });
}

int Team::fixed_frame() const {
    if (is_over()) return stage::all_time.last;
    return std::ranges::min_element(rides_, {}, &Ride::fixed_frame)->fixed_frame;
}

double Team::share_done() const {
    const double frames = rides_.front().staging.hits.back().frame + stage::Wishes::run_out_frames;
    return std::clamp(horizon_frame_ / frames, 0.0, 1.0);
}

void Team::forget_detail() {
    // One of an ensemble may be asked about by another who is far behind.
    if (rides_.size() == 1) rides_.front().forget_detail();
}

void Team::forget_guides() {
    for (Ride& ride : rides_) {
        ride.guide.path = std::vector<Vec2>();
        ride.outset = {};
    }
}

void Team::give_next(stage::Director& director) {
    int frame = *director.next_frame() - stage::Director::notice_frames;
    // Two who are changing lanes must both be through.
    for (const stage::Weave& weave : weaves_) {
        if (weave.span().overlaps({frame, frame + frames_per_second})) frame = weave.span().last;
    }
    stage::Span touched{frame, frame};
    for (int rider = 0; rider < count_of(rides_); ++rider) {
        Ride& ride = rides_[rider];
        ride.go_back_until(frame);
        searches_[rider].forget_beams();
        searches_[rider].forget_dead_ends();
        touched.last = std::max(touched.last, director.give_next(ride.staging, rider, count_of(ride.outset.path)).last);
        ride.rehearsed_frame = 0;
    }
    if (conductor_) director.give_next(*conductor_, count_of(rides_), count_of(rides_.front().outset.path));
    last_direction_.emplace(director.pass_on(), touched);
    horizon_frame_ = rides_.front().fixed_frame;
    has_guides_ = false;
    weaves_.clear();
}

void Team::lay_guides() {
    if (conductor_ && may_boost_pads(means_.settings)) {
        std::vector<stage::Staging*> stagings;
        std::vector<stage::Outset> outsets;
        for (Ride& ride : rides_) {
            stagings.push_back(&ride.staging);
            outsets.push_back(ride.outset);
        }
        stage::Formation formation =
            stage::form_up(stagings, outsets, *conductor_, room_, means_.settings, means_.tuning);
        for (std::size_t i = 0; i < rides_.size(); ++i) rides_[i].lane = std::move(formation.lanes[i]);
        weaves_ = std::move(formation.weaves);
    }
    for (Ride& ride : rides_) ride.lay_guide(means_.settings, means_.tuning);
    has_guides_ = true;
}

/// Without boost he strays far from any guide, so the next rider's lane must follow where he really goes.
void Team::follow_the_one_above(int rider) {
    constexpr double more_px = 60;
    const Ride& above = rides_[rider - 1];
    Ride& ride = rides_[rider];
    std::vector<Vec2> path = path_of(*above.run);
    const std::vector<Vec2>& ahead = above.guide.path;
    if (!above.run->at_end) {
        const Vec2 off = path.back() - ahead[path.size() - 1];
        for (std::size_t frame = path.size(); frame < ahead.size(); ++frame) path.push_back(ahead[frame] + off);
    }
    const auto tight =
        std::ranges::count_if(room_.tight_frames, [&](int frame) { return frame > horizon_frame_ - 3 * open_frames; });
    ride.go_back_before(ride.run->state.frame);
    ride.lane =
        stage::lane_under(path, room_.factor * means_.tuning.coasting_lane_px + more_px * static_cast<double>(tight));
    ride.lay_guide(means_.settings, means_.tuning);
}

bool Team::go_on() {
    if (!has_guides_) lay_guides();
    const bool follows = conductor_ && !may_boost_pads(means_.settings);
    horizon_frame_ += follows ? 3 * turn_frames : turn_frames;
    for (int rider = 0; rider < count_of(rides_); ++rider) {
        if (rides_[rider].run->at_end) continue;
        if (follows && rider > 0) follow_the_one_above(rider);
        if (conductor_) searches_[rider].forget_beams();
        const int head_start = follows ? (count_of(rides_) - 1 - rider) * turn_frames / 2 : 0;
        if (!searches_[rider].go_until(horizon_frame_ + head_start))
            return make_room(searches_[rider].dead_end_frame());
    }
    for (Ride& ride : rides_) ride.fix_up_to(horizon_frame_ - open_frames);
    return true;
}

/// All go back, and take the place again further apart.
bool Team::make_room(int frame) {
    constexpr int most_tries = 5;
    stuck_frame_ = frame;
    const auto tries = static_cast<int>(
        std::ranges::count_if(room_.tight_frames, [&](int other) { return std::abs(other - frame) < turn_frames; }));
    if (!conductor_ || tries >= most_tries) return false;
    room_.tight_frames.push_back(frame);
    horizon_frame_ = frame - turn_frames - tries * frames_per_second;
    for (const stage::Weave& weave : std::views::reverse(weaves_)) {
        if (weave.span().overlaps({horizon_frame_ - 2 * frames_per_second, horizon_frame_}))
            horizon_frame_ = weave.span().first;
    }
    for (Ride& ride : rides_) ride.go_back_before(horizon_frame_);
    has_guides_ = false;
    return true;
}

bool Team::take_turn(stage::Director* director) {
    if (director == nullptr || !director->is_due(fixed_frame())) return go_on();
    give_next(*director);
    return true;
}

std::optional<int> Team::direction_to_blame() const {
    if (!last_direction_ || stuck_frame_ > last_direction_->second.last + turn_frames) return std::nullopt;
    return last_direction_->first;
}

}  // namespace sledsong::plan
