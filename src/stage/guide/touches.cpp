#include "stage/guide/touches.hpp"

#include <algorithm>

namespace sledsong::stage {
namespace {

/// A landing follows two frames in the air, which begin only once his tail has left the line too.
double least_flight_frames(double speed) { return 1.8 + to_tail_px / std::max(speed, 2.0); }

double longest_flight_frames(const Hit& hit, const Wishes& wishes) {
    const Settings& settings = wishes.settings_at(hit.frame);
    const double wild = settings.riders > 1 ? 0 : settings.excitement * hit.intensity;
    const double wanted = (wishes.tuning.longest_flight_frames + wishes.tuning.wild_flight_frames * wild) *
                          std::sqrt(std::sqrt(settings.big_jumps)) * std::min(1.0, 0.45 + settings.excitement);
    // He must get up there on the speed that he has, and come down under the limit.
    const Wish& wish = wishes.frames[hit.frame];
    return std::min(
        wanted,
        2 * std::min((wish.boost ? 1.1 : 0.85) * wish.speed, 0.36 * settings.speed_limit_px_per_frame) / gravity);
}

/// It takes a ramp to launch a long flight.
double flight_after_ramp(double hop_frames) { return (hop_frames - 2.5) * 0.93; }

/// Whether a note that is not long in itself is long after those before it.
bool stands_out(const Wishes& wishes, int index) {
    constexpr int least_frames = 18;
    const int frames = wishes.hop_frames(index);
    return index >= 3 && follows_the_tune(wishes.settings_on(index)) && frames >= least_frames &&
           frames < wishes.tuning.long_hop_frames &&
           frames >= wishes.hop_frames(index - 1) + wishes.hop_frames(index - 2) - 1;
}

double flight_frames_for(const Wishes& wishes, int index) {
    const Tuning& tuning = wishes.tuning;
    const Hit& hit = wishes.hits[index];
    const double frames = wishes.hop_frames(index);
    if (hit.takeoff) return wishes.end_of_hop(index) - hit.takeoff->frame + 0.5;
    // A line that runs up to the next note ends in a drop just deep enough for that note's accent.
    const double drop_frames = 0.8 * wishes.touches[index + 1].impact / gravity;
    // In an ensemble without boost, only landings can take speed from one who has too much.
    const bool must_land = wishes.is_ensemble() && !wishes.frames[hit.frame].boost;
    const double held_frames = must_land ? 0 : std::min<double>(hit.held_frames, frames);
    const bool held = held_frames >= tuning.held_share * frames;
    if (held && stands_out(wishes, index)) return std::clamp(drop_frames, 5.0, 0.3 * frames);
    if (hit.carries_on) return std::min(std::max(drop_frames, 5.0), frames / 2);
    if (index == 0 || frames < tuning.long_hop_frames) {
        const double share = tuning.dash_share * (1.6 - wishes.settings_on(index).excitement) *
                             (wishes.frames[hit.frame].boost ? 1 : tuning.coasting_dash);
        // A soft note is stroked, and a loud one struck.
        const double loudness = 1.75 - 0.6 * wishes.hits[index + 1].strength - 0.8 * hit.strength;
        const double dash_frames = share * loudness * (held_frames + frames) / 2;
        return index == 0 ? drop_frames
                          : std::min({frames - dash_frames, flight_after_ramp(frames) + 1.5,
                                      tuning.flight_per_impact * mixed(tuning.softest_impact, tuning.hardest_impact,
                                                                       wishes.hits[index + 1].strength)});
    }
    const double longest = longest_flight_frames(hit, wishes) * std::min(hit.lift, wishes.hits[index + 1].lift);
    if (frames >= 2 * tuning.long_hop_frames) {
        const double rest_frames = std::max(frames - held_frames, tuning.long_hop_frames);
        return std::min({rest_frames, longest, frames - std::min(held_frames + 8, tuning.long_hop_frames)});
    }
    if (held) return std::clamp(frames - tuning.long_hop_frames, 4.0, std::max(4.0, drop_frames));
    return std::min(flight_after_ramp(frames), longest);
}

/// The longest flight that leaves time on the line to turn him from the last one, with some to spare for steering.
double flight_after_turning(const Wishes& wishes, int index) {
    constexpr double least_share = 0.6;
    const double spare = wishes.frames[wishes.hits[index].frame].boost ? 0 : 1.2;
    const double load = 0.8 * wishes.tuning.heaviest_load;
    const double frames = wishes.hop_frames(index);
    const double turn = gravity * wishes.touches[index - 1].flight_frames / 2 + spare - wishes.touches[index].impact;
    return std::max(least_share * frames, (load * (frames - 1) - turn) / (load + gravity / 2));
}

/// What presses him into the track over the span, as the wishes have it: his weight and their curve.
double wished_load(const Wishes& wishes, Span span) {
    const Wish& first = wishes.frames[span.first];
    const Wish& last = wishes.frames[span.last - 1];
    const Wish& middle = wishes.frames[(span.first + span.last) / 2];
    if (!middle.firm) return gravity;
    return gravity * math::direction(middle.slope).x +
           middle.speed * (first.slope - last.slope) / std::max(1, span.frames() - 1);
}

/// Quick notes that go to and fro between neighbours, or that hammer on one.
void mark_trills(Wishes& wishes) {
    constexpr int fewest_notes = 5;
    constexpr int longest_hop_frames = 6;
    constexpr int widest_semitones = 2;
    int first = 1;
    for (int i = 2; i <= count_of(wishes.hits); ++i) {
        if (i < count_of(wishes.hits) && wishes.hop_frames(i - 1) <= longest_hop_frames &&
            std::abs(wishes.hits[i].step_semitones) <= widest_semitones &&
            (i - first < 2 || wishes.hits[i].pitch == wishes.hits[i - 2].pitch))
            continue;
        for (int note = first; i - first >= fewest_notes && note + 1 < i; ++note) wishes.touches[note].toothed = true;
        first = i;
    }
}

}  // namespace

void touch_notes(Wishes& wishes) {
    const Tuning& tuning = wishes.tuning;
    for (const Hit& hit : wishes.hits) {
        // Without boost, those who ride beside him must be able to lose as much speed as he does.
        const double softness = wishes.frames[hit.frame].boost ? 1
                                : wishes.is_ensemble()         ? 0.55
                                                               : tuning.coasting_softness;
        const double impact = softness * mixed(tuning.softest_impact, tuning.hardest_impact, hit.strength);
        wishes.touches.push_back({.impact = hit.on_note ? impact : tuning.faintest_impact});
    }
    for (int i = 0; i + 1 < count_of(wishes.hits); ++i) wishes.touches[i].flight_frames = flight_frames_for(wishes, i);
    mark_trills(wishes);
}

void fit_touches_to_curves(Wishes& wishes) {
    constexpr double longest_curved_flight_frames = 8;
    for (int i = 0; i + 1 < count_of(wishes.hits); ++i) {
        Touch& touch = wishes.touches[i];
        const int end = wishes.end_of_hop(i);
        const double speed = wishes.frames[wishes.hits[i].frame].speed;
        const Span flight{std::max(wishes.hits[i].frame, end - std::max(4, static_cast<int>(touch.flight_frames))),
                          end};
        const double load = wished_load(wishes, flight);
        if (load != gravity && touch.straight) touch.straight = touch.set = false;
        if (!touch.set && load != gravity) {
            touch.flight_frames = std::min({touch.flight_frames, longest_curved_flight_frames,
                                            (wishes.touches[i + 1].impact + 0.5) / std::max(load, gravity)});
        }
        if (!touch.set && i > 0 && !wishes.hits[i].takeoff)
            touch.flight_frames = std::min(touch.flight_frames, flight_after_turning(wishes, i));
        touch.flight_frames = std::min(std::max(touch.flight_frames, least_flight_frames(speed)),
                                       wishes.hop_frames(i) - least_contact_frames(speed));
    }
}

}  // namespace sledsong::stage
