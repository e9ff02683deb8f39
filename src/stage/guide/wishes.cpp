#include "stage/guide/wishes.hpp"

#include <algorithm>
#include <array>

#include "stage/figures/figure.hpp"
#include "stage/guide/ending.hpp"
#include "stage/guide/lanes.hpp"
#include "stage/guide/melody.hpp"
#include "stage/guide/touches.hpp"

namespace sledsong::stage {
namespace {

constexpr double start_speed = 0.4;

/// A value of the hits for each frame, joined by straight lines. In a long silence it sinks to 0.
std::vector<double> by_frame(const Wishes& wishes, double Hit::* value) {
    constexpr int ringing_frames = 2 * frames_per_second;
    std::vector<double> values(wishes.frames.size(), wishes.hits.back().*value);
    for (int i = 0; i + 1 < count_of(wishes.hits); ++i) {
        const Hit& from = wishes.hits[i];
        const Hit& to = wishes.hits[i + 1];
        for (int frame = i == 0 ? 0 : from.frame; frame < to.frame; ++frame) {
            const bool silent = std::min(frame - from.frame, to.frame - frame) > ringing_frames;
            const double share = static_cast<double>(frame - from.frame) / (to.frame - from.frame);
            values[frame] = silent ? 0 : mixed(from.*value, to.*value, share);
        }
    }
    return averaged(values, frames_per_second);
}

void set_pace(Wishes& wishes, bool has_figures) {
    constexpr std::array<std::pair<double, double>, 3> paces{{{3, 5.5}, {4.5, 8.5}, {6, 11}}};
    const Tuning& tuning = wishes.tuning;
    const std::vector<double> quick_energy = by_frame(wishes, &Hit::energy);
    const std::vector<double> slow_energy = averaged(quick_energy, static_cast<int>(tuning.coasting_pace_frames));
    const std::vector<double> intensities = by_frame(wishes, &Hit::intensity);
    std::vector<double> speeds;
    for (int frame = 0; frame < count_of(wishes.frames); ++frame) {
        const Settings& settings = wishes.settings_at(frame);
        const auto [slowest, fastest] = paces[static_cast<std::size_t>(settings.speed)];
        const bool boost = wishes.frames[frame].boost = may_boost_pads(settings);
        const double energy = (boost ? quick_energy : slow_energy)[frame];
        const double intensity = intensities[frame];
        const double haste =
            !has_figures ? 0 : (boost ? tuning.climax_haste : tuning.coasting_haste) * settings.excitement;
        const double pace = mixed(slowest * (boost ? tuning.quiet_pace_share : 1), fastest, energy) *
                            (0.91 + 0.15 * settings.excitement);
        speeds.push_back(pace * (1 + haste * energy * (0.3 * energy + 0.7 * intensity * intensity)));
    }
    if (!wishes.changes.empty()) speeds = averaged(speeds, frames_per_second / 2);
    for (std::size_t i = 0; i < speeds.size(); ++i) wishes.frames[i].speed = speeds[i];
}

/// Fast enough to clear each pad before the next, and slow enough to keep under the limit in a hop.
void bound_pace(Wishes& wishes, const std::vector<Span>& quick_hops) {
    constexpr double fastest_gain = 0.06;
    std::vector<double> least(wishes.frames.size());
    for (int i = 1; i + 1 < count_of(wishes.hits); ++i) {
        // One grace note can be played with one end of the sled.
        const double frames = wishes.hop_frames(i) + 0.25 * std::clamp(wishes.hop_frames(i + 1) - 5, 0, 4);
        std::fill(least.begin() + wishes.hits[i].frame, least.begin() + wishes.end_of_hop(i),
                  wishes.tuning.quick_note_px / (frames - 1.5));
    }
    for (const Span hop : quick_hops) {
        for (int frame = hop.first; frame < hop.last; ++frame)
            least[frame] = std::max(least[frame], wishes.tuning.quick_note_px / (hop.frames() - 1.2));
    }
    for (std::size_t i = 1; i < least.size(); ++i) least[i] = std::max(least[i], least[i - 1] - fastest_gain);
    for (std::size_t i = least.size() - 1; i > 0; --i) least[i - 1] = std::max(least[i - 1], least[i] - fastest_gain);
    for (std::size_t i = 0; i < least.size(); ++i) {
        double& speed = wishes.frames[i].speed;
        speed =
            std::min(std::max(speed, least[i]), 0.8 * wishes.settings_at(static_cast<int>(i)).speed_limit_px_per_frame);
    }
}

/// The ground of a tall ride, which its turns fold from wall to wall.
void tilt_for_shaft(Wishes& wishes) {
    constexpr double crawl = 3;
    const Tuning& tuning = wishes.tuning;
    for (int frame = 0; frame < count_of(wishes.frames); ++frame) {
        Wish& wish = wishes.frames[frame];
        if (!keeps_to_a_shaft(wishes.settings_at(frame))) continue;
        wish.speed = std::min(wish.speed, mixed(crawl, wish.speed, tuning.shaft_pace_share) + (wish.boost ? 0 : 1));
        if (!wish.boost) continue;
        const double steepness = math::pi / 2 - math::arcsine(std::min(1.0, tuning.shaft_across / wish.speed));
        wish.slope = std::clamp(steepness, math::radians(28), math::radians(62));
        wish.contour_px = tuning.shaft_contour_px;
    }
}

void run_up(Wishes& wishes) {
    wishes.over({0, std::min(Wishes::run_up_frames, wishes.hits[1].frame - 8)}, [](Wish& wish, double share) {
        wish.speed = mixed(start_speed, wish.speed, share);
        if (wish.boost) wish.slope = mixed(math::radians(32), wish.slope, eased(2 * share - 1));
    });
}

/// The planner finds ground that suits a set piece, but one that is asked for may lie on any.
void level_ground_for(const Placement& placement, Wishes& wishes) {
    constexpr int reach_frames = 90;
    const Span span = placement.span();
    wishes.over({span.first - reach_frames, span.last + reach_frames / 3}, [&](Wish& wish, double share) {
        if (wish.firm || !wish.boost) return;
        const double nearness = eased(share * (span.frames() + reach_frames) / 40);
        wish.slope = mixed(wish.slope, std::clamp(wish.slope, math::radians(-12), math::radians(22)), nearness);
        wish.contour_px *= 1 - nearness;
        wish.weight = std::max(wish.weight, 4 * nearness);
    });
}

}  // namespace

void Wishes::ease_into(Span span, double slope) {
    over(span, [&](Wish& wish, double share) {
        if (!wish.firm) wish.slope = mixed(wish.slope, slope, share * share);
    });
}

void Wishes::ease_out_of(Span span, double slope) {
    over(span, [&](Wish& wish, double share) {
        if (!wish.firm) wish.slope = mixed(wish.slope, slope, (1 - share) * (1 - share));
    });
}

void Wishes::set_speed(Span span, double speed, int frames_before, int frames_after) {
    over({span.first - frames_before, span.first}, [&](Wish& wish, double share) {
        if (!wish.firm) wish.speed = mixed(wish.speed, speed, share);
    });
    over(span, [&](Wish& wish, double) { wish.speed = speed; });
    over({span.last, span.last + frames_after}, [&](Wish& wish, double share) {
        if (!wish.firm) wish.speed = mixed(speed, wish.speed, share);
    });
}

Span Wishes::fly_into(int hit, double flight_frames) {
    Touch& touch = touches[hit - 1];
    const std::optional<Takeoff>& takeoff = hits[hit - 1].takeoff;
    touch.flight_frames = std::min(flight_frames, hop_frames(hit - 1) - 1.0);
    touch.set = true;
    touch.straight = false;
    if (takeoff && std::abs(hits[hit].frame - takeoff->frame - touch.flight_frames) < 0.15 * flight_frames)
        touch.flight_frames = hits[hit].frame - takeoff->frame + 0.5;
    return {hits[hit].frame - static_cast<int>(touch.flight_frames), hits[hit].frame};
}

std::vector<double> averaged(const std::vector<double>& values, int width) {
    std::vector<double> sums{0};
    sums.reserve(values.size() + 1);
    for (const double value : values) sums.push_back(sums.back() + value);
    std::vector<double> means(values.size());
    for (int i = 0; i < count_of(values); ++i) {
        const int first = std::max(0, i - width / 2);
        const int end = std::min(count_of(values), i + width / 2 + 1);
        means[i] = (sums[end] - sums[first]) / (end - first);
    }
    return means;
}

Wishes wishes_for(const Staging& staging, const Settings& settings, const Tuning& tuning, const Lane& lane) {
    Wishes wishes{.usual_settings = settings,
                  .changes = staging.changes,
                  .tuning = tuning,
                  .hits = staging.hits_to_ride(),
                  .begins_backwards = staging.begins_backwards};
    const Hit first = wishes.hits.front();
    wishes.hits.insert(wishes.hits.begin(),
                       {.frame = 1, .on_note = false, .energy = first.energy, .intensity = first.intensity});
    wishes.frames.resize(wishes.hits.back().frame + Wishes::run_out_frames);

    set_pace(wishes, !staging.placements.empty());
    tilt_for_shaft(wishes);
    touch_notes(wishes);
    for (const Placement& placement : staging.placements) {
        const Figure& figure = figure_for(placement.kind);
        if (placement.asked && !figure.fills_passage) level_ground_for(placement, wishes);
        figure.draw(placement, wishes);
    }
    bound_pace(wishes, staging.quick_hops);
    run_up(wishes);
    fit_touches_to_curves(wishes);
    curve_held_notes(wishes);
    add_melody_and_gravity(wishes);
    follow_runs(wishes);
    if (!lane.path.empty()) follow_lane(wishes, lane);
    draw_ending(wishes, staging.plain_ending ? std::nullopt : std::optional(settings.ending));
    return wishes;
}

}  // namespace sledsong::stage
