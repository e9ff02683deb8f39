#include "plan/search/test_rides.hpp"

#include <algorithm>
#include <array>

namespace sledsong::plan {
namespace {

/// A touchdown after a longer bounce would look like a landing on no note.
constexpr int longest_bounce_frames = 5;
constexpr int jolt_frames = 3;
/// A hard flick is still turning into spin, or into nothing, for so long.
constexpr int quivering_frames = 6;
constexpr double resting_speed = 0.04;
constexpr double buffer_reach_px = 15;
constexpr int settling_frames = 12;
constexpr int longest_stop_frames = 160;

enum class Progress : std::uint8_t { riding, airborne, over };

/// Follows one trial frame by frame, and holds it to the step's rules.
class Watch {
public:
    Watch() = default;
    Watch(Trial& trial, const Task& task) : trial_(&trial), task_(&task), way_out_(trial.lip.heading.along()) {
        trial.outcome = {.air_frames = task.step.hit < 0 ? trial.from->air_frames : 0};
    }

    Trial& trial() const { return *trial_; }
    int frames() const { return frames_; }

    /// It says `airborne` once, as soon as the rest of the step is a free flight.
    Progress see(const physics::Glimpse& rider) {
        const Step& step = task_->step;
        Outcome& outcome = trial_->outcome;
        const double limit = task_->settings.speed_limit_px_per_frame;
        ++frames_;
        if (rider.crashed) return reject(Rejection::crashed);
        if (dot(rider.velocity, rider.velocity) > limit * limit) return reject(Rejection::too_fast);
        if (frames_ == 1 && step.hit >= 0 && !rider.on_first_line) return reject(Rejection::missed_pad);
        if (rider.touching && outcome.air_frames > longest_bounce_frames) return reject(Rejection::bounced);
        outcome.air_frames = rider.touching ? 0 : outcome.air_frames + 1;
        outcome.scraping_frames += rider.scraping ? 1 : 0;
        outcome.stress = std::max(outcome.stress, rider.stress);
        if (frames_ == jolt_frames)
            outcome.jolt = length(rider.velocity - trial_->from->body.velocity - Vec2{0, jolt_frames * gravity});

        if (task_->is_stop()) return see_stop(rider);
        if (!step.flies()) return frames_ < step.frames ? Progress::riding : Progress::over;
        const bool clear = outcome.air_frames > 0 && dot(rider.centre - trial_->lip.at, way_out_) >
                                                         clear_px + (step.toothed ? 0 : trial_->stroke.tab.length_px);
        if (frames_ == step.frames)
            return clear || (flying_ && outcome.air_frames > 0) ? Progress::over : reject(Rejection::never_left);
        if (flying_ || !clear || frames_ < jolt_frames ||
            (step.somersault != 0 && outcome.air_frames < quivering_frames))
            return Progress::riding;
        flying_ = true;
        return Progress::airborne;
    }

    /// Works out the rest of the step from how he is now.
    void foresee(const physics::Rider& rider) const {
        Outcome& outcome = trial_->outcome;
        const Body now = body_of(rider);
        const Body then = flown(now, frames_left());
        // At the end of a flight that was foreseen, only the error is added.
        outcome.turn = flying_ && frames_left() == 0
                           ? outcome.turn + math::wrapped(then.attitude - outcome.body.attitude)
                           : then.attitude - now.attitude + 1.1 * now.spin * outcome.air_frames;
        outcome.body = then;
        if (length(outcome.body.velocity) + gravity > task_->settings.speed_limit_px_per_frame)
            trial_->rejection = Rejection::too_fast;
    }

    int frames_left() const { return std::max(0, task_->step.frames - frames_); }

private:
    Progress reject(Rejection rejection) const {
        trial_->rejection = rejection;
        return Progress::over;
    }

    Progress see_stop(const physics::Glimpse& rider) {
        // On the crest before the ledge he could be still for a while, and then slide back.
        const bool at_buffer = length(rider.centre - trial_->lip.at) < buffer_reach_px;
        still_frames_ = at_buffer && length(rider.velocity) < resting_speed ? still_frames_ + 1 : 0;
        if (still_frames_ == settling_frames) return Progress::over;
        return frames_ < longest_stop_frames ? Progress::riding : reject(Rejection::never_stopped);
    }

    Trial* trial_ = nullptr;
    const Task* task_ = nullptr;
    Vec2 way_out_;
    int frames_ = 0;
    int still_frames_ = 0;
    bool flying_ = false;
};

}  // namespace

void TestRides::estimate(std::span<Trial* const> trials, const Task& task, Tally& tally) {
    std::array<Watch, physics::RoughRide::lanes> watches;
    std::size_t started = 0;
    const auto start_next = [&](std::size_t lane) {
        Trial& trial = *trials[started++];
        watches[lane] = Watch(trial, task);
        rough_.start(lane, *trial.from->rider, trial.lines);
    };
    while (started < std::min(trials.size(), watches.size())) start_next(started);
    while (rough_.busy() != 0) {
        rough_.advance();
        tally.lane_frames += watches.size();
        math::for_each_bit(rough_.busy(), [&](std::size_t lane) {
            ++tally.frames;
            Watch& watch = watches[lane];
            if (watch.see(rough_.glimpse(lane)) == Progress::riding) return;
            if (watch.trial().rejection == Rejection::none) {
                watch.foresee(rough_.rider(lane));
                watch.trial().outcome.air_frames += watch.frames_left();
            }
            started < trials.size() ? start_next(lane) : rough_.stop(lane);
        });
    }
}

void TestRides::ride_exactly(std::span<Final> finals, const Task& task, Tally& tally) {
    std::array<Watch, physics::WideRide::lanes> watches;
    exact_.keep_sweeps(true);
    for (std::size_t lane = 0; lane < finals.size(); ++lane) {
        Final& final = finals[lane];
        final.lines.clear();
        for (const physics::BoostedLine& line : final.trial->lines) append_lines(line, final.lines);
        final.footprint.clear();
        watches[lane] = Watch(*final.trial, task);
        exact_.start(lane, *final.trial->from->rider, final.lines);
    }
    while (exact_.busy() != 0) {
        exact_.advance();
        tally.lane_frames += watches.size();
        math::for_each_bit(exact_.busy(), [&](std::size_t lane) {
            ++tally.frames;
            Final& final = finals[lane];
            final.footprint.add_frame(exact_, lane);
            const Progress progress = watches[lane].see(exact_.glimpse(lane));
            if (progress == Progress::riding) return;
            final.rider = exact_.rider(lane);
            final.frame = final.trial->from->frame + watches[lane].frames();
            if (final.trial->rejection == Rejection::none) watches[lane].foresee(final.rider);
            if (progress == Progress::over) exact_.stop(lane);
        });
    }
}

}  // namespace sledsong::plan
