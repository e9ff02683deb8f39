#include "stage/guide/wishes.hpp"

#include <algorithm>
#include <array>

#include "stage/figures/figure.hpp"
#include "stage/guide/melody.hpp"
#include "stage/guide/touches.hpp"

namespace sledsong::stage {
namespace {

constexpr double closing_speed = 1.6;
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
    const Settings& settings = wishes.settings;
    const auto [slowest, fastest] = paces[static_cast<std::size_t>(settings.speed)];
    const bool boost = may_boost_pads(settings);
    const std::vector<double> energy =
        averaged(by_frame(wishes, &Hit::energy), boost ? 1 : static_cast<int>(wishes.tuning.coasting_pace_frames));
    const std::vector<double> intensity = by_frame(wishes, &Hit::intensity);
    const double haste =
        !has_figures ? 0 : (boost ? wishes.tuning.climax_haste : wishes.tuning.coasting_haste) * settings.excitement;
    for (std::size_t i = 0; i < wishes.frames.size(); ++i) {
        const double pace = mixed(slowest * (boost ? wishes.tuning.quiet_pace_share : 1), fastest, energy[i]) *
                            (0.91 + 0.15 * settings.excitement);
        wishes.frames[i] = {
            .speed = pace * (1 + haste * energy[i] * (0.3 * energy[i] + 0.7 * intensity[i] * intensity[i])),
            .boost = boost};
    }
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
        speed = std::min(std::max(speed, least[i]), 0.8 * wishes.settings.speed_limit_px_per_frame);
    }
}

void run_up(Wishes& wishes) {
    wishes.over({0, std::min(Wishes::run_up_frames, wishes.hits[1].frame - 8)}, [](Wish& wish, double share) {
        wish.speed = mixed(start_speed, wish.speed, share);
        if (wish.boost) wish.slope = mixed(math::radians(32), wish.slope, eased(2 * share - 1));
    });
}

/// A hill takes his speed, and a ledge after it leaves room for error.
void run_out(Wishes& wishes) {
    constexpr int levelling_frames = 90;
    constexpr double levelling_weight = 12;
    constexpr double least_hill_frames = 65;
    constexpr double coasting_slowing = 0.1;
    const int last_hit = wishes.hits.back().frame;
    const Span span{count_of(wishes.frames) - Wishes::run_out_frames, count_of(wishes.frames)};
    // A line cannot bend down from a steep climb, so he must have levelled out by the last hit.
    wishes.over({last_hit - levelling_frames, last_hit}, [](Wish& wish, double share) {
        const double steepest = -math::radians(mixed(75, 15, share));
        if (wish.firm || wish.slope > steepest) return;
        wish.slope = steepest;
        wish.weight = std::max(wish.weight, share * levelling_weight);
    });
    wishes.over({last_hit, span.first}, [&](Wish& wish, double) { wish.weight = wishes.tuning.firm_weight; });
    const Wish entry = wishes.frames[span.first - 1];
    const double hill_frames =
        std::clamp(entry.boost ? 0 : entry.speed / coasting_slowing, least_hill_frames, 0.85 * span.frames());
    const double steepest =
        entry.boost ? math::radians(35)
                    : math::arcsine(std::clamp((entry.speed - closing_speed) / (hill_frames * gravity), 0.0, 0.7));
    wishes.over(span, [&](Wish& wish, double share) {
        const double up = std::min(1.0, share * span.frames() / hill_frames);
        wish = {.slope = -steepest * eased(3.5 * up) * eased(3 - 3 * up),
                .speed = mixed(entry.speed, closing_speed, up),
                .boost = wish.boost,
                .weight = 3};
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

Wishes wishes_for(const Staging& staging, const Settings& settings, const Tuning& tuning) {
    constexpr int longest_last_slide_frames = 60;
    Wishes wishes{.settings = settings, .tuning = tuning, .hits = staging.hits_to_ride()};
    const Hit first = wishes.hits.front();
    wishes.hits.insert(wishes.hits.begin(),
                       {.frame = 1, .on_note = false, .energy = first.energy, .intensity = first.intensity});
    const Hit& last = wishes.hits.back();
    // In an ensemble he rides on with the others.
    const int slide_end = settings.riders > 1
                              ? std::max(staging.last_note_frame, last.frame) + 8
                              : last.frame + std::clamp(last.held_frames / 2, 8, longest_last_slide_frames);
    wishes.frames.resize(slide_end + Wishes::run_out_frames);

    set_pace(wishes, !staging.placements.empty());
    touch_notes(wishes);
    for (const Placement& placement : staging.placements) figure_for(placement.kind).draw(placement, wishes);
    bound_pace(wishes, staging.quick_hops);
    run_up(wishes);
    fit_touches_to_curves(wishes);
    curve_held_notes(wishes);
    add_melody_and_gravity(wishes);
    follow_runs(wishes);
    run_out(wishes);
    return wishes;
}

}  // namespace sledsong::stage
