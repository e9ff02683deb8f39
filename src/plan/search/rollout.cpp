#include "plan/search/rollout.hpp"

#include <algorithm>
#include <array>

namespace sledsong::plan {
namespace {

constexpr int air_frames_before_landing = 2;
/// A touchdown after a longer bounce would look like a landing on no note.
constexpr int longest_gap_frames_off_note = 5;
constexpr int longest_bounce_frames = 3;
/// His spin can be read once he has stopped quivering from the last line.
constexpr int quivering_frames = 6;
constexpr int impact_frames = 3;
constexpr int settling_frames = 50;
constexpr double resting_speed = 0.05;
/// How far the pen's guess at the time may be out.
constexpr int doubt_frames = 14;

enum class Reach : std::uint8_t {
    until_airborne,  ///< The flight is then worked out, which is nearly exact and much cheaper.
    whole,
};

enum class Verdict : std::uint8_t { riding, failed, done };

/// Follows one trial frame by frame, and holds it to the leg's rules.
class Steward {
public:
    Steward() = default;
    Steward(Trial& trial, const Leg& leg, const Settings& settings, Reach reach)
        : trial_(&trial),
          leg_(&leg),
          speed_limit_(settings.speed_limit_px_per_frame),
          reach_(reach),
          frame_(trial.from->footing.frame),
          way_out_(trial.lip.heading.along()) {}

    Trial& trial() const { return *trial_; }

    /// Once it says `done`, `finish` has the last word.
    Verdict watch(const physics::Glimpse& rider) {
        const Footing& start = trial_->from->footing;
        const int ridden_frames = ++frame_ - start.frame;
        const Vec2 velocity = rider.velocity;
        speed_ = length(velocity);
        if (rider.crashed || speed_ > speed_limit_) return Verdict::failed;
        const bool touches_down = ridden_frames == 1 && !start.rolling && !trial_->lines.empty();
        if (touches_down && !rider.on_first_line) return Verdict::failed;

        if (!rider.touching) {
            ++air_frames_;
        } else {
            if (air_frames_ > longest_bounce_frames || frame_ >= leg_->takeoff_frame.value_or(frame_ + 1)) {
                return Verdict::failed;
            }
            air_frames_ = 0;
            outcome_.scraping_frames += rider.scraping ? 1 : 0;
        }
        if (ridden_frames == impact_frames) {
            outcome_.impact = length(velocity - start.body.velocity - Vec2{0, impact_frames * gravity});
        }
        outcome_.stress = std::max(outcome_.stress, rider.stress);
        distance_px_ += speed_;
        return judge_ending(rider, ridden_frames);
    }

    void finish(const physics::Rider& rider) {
        const Body now = body_of(rider);
        outcome_.body = flown(now, frames_to_go_);
        const double end_speed = length(outcome_.body.velocity);
        if (end_speed + gravity > speed_limit_) return;
        const double flight_speed = length(now.velocity + outcome_.body.velocity) / 3 + (speed_ + end_speed) / 6;
        outcome_.frame = frame_ + frames_to_go_;
        outcome_.mean_speed =
            (distance_px_ + flight_speed * frames_to_go_) / (outcome_.frame - trial_->from->footing.frame);
        outcome_.air_frames = air_frames_ + frames_to_go_;
        outcome_.arc_px = arc_height_px(flown(now, -air_frames_), outcome_.air_frames);
        trial_->outcome = outcome_;
        if (reach_ == Reach::whole) trial_->rider = rider;
    }

private:
    /// How far his centre is past the runway's end.
    double overshoot_px(const physics::Glimpse& rider) const { return dot(rider.centre - trial_->lip.at, way_out_); }

    bool has_left(const physics::Glimpse& rider) const {
        return air_frames_ > 0 && frame_ > trial_->sketch.leaving_frame - doubt_frames && overshoot_px(rider) > 9;
    }

    Verdict judge_ending(const physics::Glimpse& rider, int ridden_frames) {
        const Sketch& sketch = trial_->sketch;
        const bool overdue = frame_ > sketch.leaving_frame + 2 * doubt_frames;
        switch (sketch.ending) {
        case Ending::before_landing:
            if (frame_ < leg_->end_frame &&
                (reach_ == Reach::whole || ridden_frames < (leg_->landing ? impact_frames : quivering_frames) ||
                 !has_left(rider))) {
                return Verdict::riding;
            }
            return end_in_air(leg_->end_frame - frame_);
        case Ending::in_gap:
            if (air_frames_ > longest_gap_frames_off_note) return Verdict::failed;
            if (air_frames_ >= sketch.gap_frames && ridden_frames >= impact_frames && has_left(rider))
                return Verdict::done;
            break;
        case Ending::rolling:
            // He must stop short of any line that the next leg joins on.
            if (frame_ > sketch.leaving_frame - doubt_frames && overshoot_px(rider) > -(11 + 1.2 * speed_)) {
                return air_frames_ <= 1 ? Verdict::done : Verdict::failed;
            }
            break;
        case Ending::at_rest:
            if (frame_ < std::max<double>(sketch.leaving_frame + settling_frames, leg_->end_frame)) {
                return Verdict::riding;
            }
            return speed_ < resting_speed ? Verdict::done : Verdict::failed;
        }
        return overdue ? Verdict::failed : Verdict::riding;
    }

    Verdict end_in_air(int frames_to_go) {
        const int first_air_frame = frame_ + 1 - air_frames_;
        if (air_frames_ + frames_to_go < air_frames_before_landing) return Verdict::failed;
        if (leg_->takeoff_frame.value_or(first_air_frame) != first_air_frame) return Verdict::failed;
        frames_to_go_ = frames_to_go;
        return Verdict::done;
    }

    Trial* trial_ = nullptr;
    const Leg* leg_ = nullptr;
    double speed_limit_ = 0;
    Reach reach_ = Reach::whole;
    int frame_ = 0;
    Vec2 way_out_;
    int air_frames_ = 0;
    int frames_to_go_ = 0;  ///< In the air, and left to be worked out.
    double speed_ = 0;
    double distance_px_ = 0;
    Outcome outcome_;
};

template <Reach HowFar, class Ride>
void ride_trials(Ride& ride, std::span<Trial* const> trials, const Leg& leg, const Settings& settings, Work& work) {
    std::array<Steward, Ride::lanes> stewards;
    std::size_t started = 0;
    const auto start_next = [&](std::size_t lane) {
        Trial& trial = *trials[started++];
        trial.outcome.reset();
        trial.wake.clear();
        stewards[lane] = Steward(trial, leg, settings, HowFar);
        ride.start(lane, trial.from->footing.rider, trial.lines);
    };

    while (started < std::min(trials.size(), Ride::lanes)) start_next(started);
    while (ride.busy() != 0) {
        ride.advance();
        work.lane_frames += Ride::lanes;
        math::for_each_bit(ride.busy(), [&](std::size_t lane) {
            ++work.frames;
            if constexpr (HowFar == Reach::whole) stewards[lane].trial().wake.add_frame(ride, lane);
            const Verdict verdict = stewards[lane].watch(ride.glimpse(lane));
            if (verdict == Verdict::riding) return;
            if (verdict == Verdict::done) stewards[lane].finish(ride.rider(lane));
            started < trials.size() ? start_next(lane) : ride.stop(lane);
        });
    }
}

}  // namespace

void Trial::draw_lines(double detail_px) {
    const std::span<const Line> under = lines_under_him(*from);
    lines.assign(under.begin(), under.end());
    carried = lines.size();
    lip = draw(sketch.runway, detail_px, lines);
}

void Proving::estimate(std::span<Trial*> trials, const Leg& leg, const Settings& settings) {
    const auto odd = std::ranges::stable_partition(
        trials, [](const Trial* trial) { return physics::RoughRide::can_ride(trial->lines); });
    ride_trials<Reach::until_airborne>(rough_, {trials.begin(), odd.begin()}, leg, settings, work_);
    exact_.keep_sweeps(false);
    ride_trials<Reach::until_airborne>(exact_, odd, leg, settings, work_);
}

void Proving::ride_whole(std::span<Trial* const> trials, const Leg& leg, const Settings& settings) {
    exact_.keep_sweeps(true);
    ride_trials<Reach::whole>(exact_, trials, leg, settings, work_);
}

}  // namespace sledsong::plan
