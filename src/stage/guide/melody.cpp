#include "stage/guide/melody.hpp"

#include <algorithm>

#include "stage/runs.hpp"

namespace sledsong::stage {
namespace {

/// Without boost, the fall on each frame that pays for his landings and for the changes in his pace.
std::vector<double> fall_to_keep_pace(const Wishes& wishes) {
    constexpr double curve_loss_px = 0.25;
    std::vector<double> fall(wishes.frames.size(), curve_loss_px);
    for (int i = 1; i < count_of(wishes.hits); ++i) {
        const double impact = std::min(wishes.touches[i].impact, gravity * wishes.touches[i - 1].flight_frames + 0.3);
        fall[wishes.hits[i].frame] += wishes.tuning.landing_drag * impact * impact / (2 * gravity);
    }
    fall = averaged(fall, 2 * frames_per_second);
    std::vector<double> gain(fall.size());
    for (std::size_t i = 1; i < fall.size(); ++i) {
        const double from = wishes.frames[i - 1].speed;
        const double to = wishes.frames[i].speed;
        if (!wishes.frames[i].firm && !wishes.frames[i - 1].firm) gain[i] = (to * to - from * from) / (2 * gravity);
    }
    gain = averaged(gain, 9);
    for (std::size_t i = 0; i < fall.size(); ++i) fall[i] += gain[i];
    return fall;
}

}  // namespace

std::vector<double> melody_rise(const Wishes& wishes, double widest_step) {
    constexpr int longest_rise_frames = 50;
    std::vector<double> rise(wishes.frames.size());
    for (int i = 2; i < count_of(wishes.hits); ++i) {
        const Hit& hit = wishes.hits[i];
        const int frames = std::min(wishes.hop_frames(i - 1), longest_rise_frames);
        std::fill_n(rise.begin() + (hit.frame - frames), frames,
                    std::clamp(hit.step_semitones, -widest_step, widest_step) / frames);
    }
    return rise;
}

void add_melody_and_gravity(Wishes& wishes) {
    constexpr double widest_leap_drawn = 9;
    const auto width = static_cast<int>(wishes.tuning.contour_frames);
    const std::vector<double> steps = melody_rise(wishes);
    const std::vector<double> line = averaged(averaged(melody_rise(wishes, widest_leap_drawn), width), width);
    const std::vector<double> fall = fall_to_keep_pace(wishes);
    double lift_px = 0;
    for (std::size_t i = 0; i < wishes.frames.size(); ++i) {
        Wish& wish = wishes.frames[i];
        const double px = wishes.settings_at(static_cast<int>(i)).pitch_height_px * (wish.boost ? 1
                                                                                     : wishes.is_ensemble()
                                                                                         ? 0.6
                                                                                         : wishes.tuning.coasting_lift);
        lift_px *= 1 - 1 / wishes.tuning.coasting_pace_frames;
        if (wish.firm) continue;
        lift_px += px * steps[i];
        const double rise_px = px * steps[i] + wish.contour_px * px / Settings{}.pitch_height_px * line[i];
        if (wish.boost) {
            // A leap up has fewer frames than the fall from it, and would be smoothed away.
            if (wish.contour_px > 0 && line[i] > 0) wish.weight = std::max(wish.weight, wishes.tuning.leap_weight);
            wish.slope = math::angle_of(math::direction(wish.slope) * wish.speed - Vec2{0, rise_px});
            continue;
        }
        // The height that the melody gives him comes out of his speed, until a longer slope has paid it back.
        const double speed2 = wish.speed * wish.speed;
        wish.speed = std::sqrt(std::clamp(speed2 - 2 * gravity * lift_px, 0.6 * speed2, 1.5 * speed2));
        const double fall_px = fall[i] - rise_px + lift_px / wishes.tuning.coasting_pace_frames;
        wish.slope += math::arcsine(std::clamp(fall_px / wish.speed, -0.7, 0.85));
    }
}

void follow_runs(Wishes& wishes) {
    constexpr double slope_per_semitone = 0.012;
    constexpr int context_frames = 4 * frames_per_second;
    const Tuning& tuning = wishes.tuning;
    for (const MelodicRun& run : melodic_runs_in(wishes.hits)) {
        const int first = wishes.hit_on(run.span.first - context_frames);
        const auto context =
            std::span(wishes.hits).subspan(first, wishes.hit_on(run.span.last + context_frames) - first);
        // One that is over in a moment would not be seen, and would only spoil the figure.
        const double seen = std::clamp((run.span.frames() - 6) / tuning.plain_run_frames, 0.0, 1.0);
        const double share =
            std::min(1.0, wishes.settings_at(run.span.first).pitch_height_px / Settings{}.pitch_height_px) *
            rising_prominence(context) * seen;
        const bool rises = run.semitones > 0;
        const double steepness = tuning.run_slope + slope_per_semitone * std::min(std::abs(run.semitones), 24.0);
        wishes.over(run.span, [&](Wish& wish, double) {
            if (wish.firm || !wish.boost || wish.slope < -1.5 * steepness || wish.weight > tuning.rising_weight) return;
            wish.slope =
                mixed(wish.slope, rises ? std::min(wish.slope, -steepness) : std::max(wish.slope, steepness), share);
            wish.weight = mixed(wish.weight, rises ? tuning.rising_weight : tuning.falling_weight, share);
        });
    }
}

void curve_held_notes(Wishes& wishes) {
    constexpr double least_frames = 14;
    constexpr double frames_for_whole_curve = 40;
    for (int i = 1; i + 1 < count_of(wishes.hits); ++i) {
        const Hit& hit = wishes.hits[i];
        const Touch& touch = wishes.touches[i];
        const double frames = wishes.hop_frames(i) - touch.flight_frames;
        if (frames < least_frames || touch.pad_slope) continue;
        const double depth = wishes.tuning.held_curve * mixed(0.6, 1, (hit.strength + hit.intensity) / 2) *
                             std::min(1.0, frames / frames_for_whole_curve) * (0.5 + wishes.settings_on(i).excitement);
        wishes.over({hit.frame, hit.frame + static_cast<int>(frames)}, [&](Wish& wish, double share) {
            if (wish.firm || !wish.boost || wishes.is_ensemble()) return;
            wish.slope += depth * math::direction(math::pi * share).x;
            wish.weight = std::max(wish.weight, wishes.tuning.held_weight);
        });
    }
}

}  // namespace sledsong::stage
