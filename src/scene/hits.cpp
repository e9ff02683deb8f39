#include "scene/hits.hpp"

#include <limits>
#include <ranges>
#include <utility>

#include "ride/chains.hpp"
#include "ride/cue_checks.hpp"
#include "scene/easing.hpp"
#include "scene/motion.hpp"
#include "theme/palette.hpp"

namespace sledsong::scene {
namespace {

/// The speeds into a pad that show as the softest and the hardest landing.
constexpr double softest_px_per_frame = 0.5;
constexpr double hardest_px_per_frame = 3.2;

/// The times from one hit to the next that leave the least leisure and the most.
constexpr double quickest_frames = 4;
constexpr double leisurely_frames = 18;

Vec2 nearest_on(const Line& line, Vec2 point) {
    const Vec2 span = line.to - line.from;
    return line.from + span * ramp(0, dot(span, span), dot(point - line.from, span));
}

void measure_hit(Hit& hit, const ride::Ride& ride, const Line& pad) {
    const Posture posture = posture_at(ride, hit.frame);
    const auto gap_of = [&](Vec2 point) { return length(nearest_on(pad, point) - point); };
    hit.at = nearest_on(pad, std::ranges::min(posture.points, {}, gap_of));
    hit.inward = quarter_turn(unit(pad.to - pad.from)) * (pad.flipped ? -1 : 1);
    hit.strength = ramp(softest_px_per_frame, hardest_px_per_frame, dot(hit.velocity, hit.inward));
}

/// The lip is under whichever end of the runners was last on it.
Vec2 lip_of(const ride::Ride& ride, const Hit& hit) {
    const Posture posture = posture_at(ride, hit.frame - 0.5);
    const Vec2 tail = posture.points[physics::tail];
    const Vec2 nose = posture.points[physics::nose];
    return dot(nose - tail, hit.velocity) > 0 ? tail : nose;
}

bool is_on_show(const Track& track, const Line& line) {
    const auto layer = std::ranges::find(track.layers, line.layer, &Layer::id);
    return layer == track.layers.end() || layer->visible;
}

/// The places of the cues that the rides meet, from the last in time to the first.
std::vector<std::size_t> met_backwards(std::span<const Cue> cues, std::span<const ride::Ride> rides) {
    std::vector<std::size_t> met;
    for (std::size_t i = cues.size(); i-- > 0;) {
        const auto rider = static_cast<std::size_t>(cues[i].rider);
        if (rider < rides.size() && ride::meets(rides[rider], cues[i])) met.push_back(i);
    }
    std::ranges::stable_sort(met, std::greater{}, [&](std::size_t i) { return cues[i].frame; });
    return met;
}

}  // namespace

Hits::Hits(const Track& track, std::span<const ride::Ride> rides) {
    if (!track.choreography) return;
    const std::vector<Cue>& cues = track.choreography->cues;
    const std::vector<ride::Stroke> strokes = ride::strokes_of(cues, track.lines);
    std::vector<int> next_hit_frames(rides.size(), std::numeric_limits<int>::max());
    for (const std::size_t i : met_backwards(cues, rides)) {
        const Cue& cue = cues[i];
        const ride::Ride& ride = rides[cue.rider];
        Hit hit{.kind = cue.kind, .rider = cue.rider, .frame = cue.frame, .pitch = cue.pitch};
        hit.hue = rides.size() > 1 ? theme::hue_of(cue.rider) : cue.pitch;
        hit.velocity = velocity_at(ride, cue.frame - 2);
        if (is_hit(cue.kind)) {
            if (strokes[i].lines.empty() || !is_on_show(track, track.lines[strokes[i].struck])) continue;
            const int next_frame = std::exchange(next_hit_frames[cue.rider], cue.frame);
            measure_hit(hit, ride, track.lines[strokes[i].struck]);
            for (const std::uint32_t place : strokes[i].lines) pad_ids_.push_back(track.lines[place].id);
            hit.leisure = ramp(quickest_frames, leisurely_frames, next_frame - cue.frame);
            hit.pad = Pad(track.lines, strokes[i].lines, ride::stretch(ride.frames, cue.frame, next_frame));
        } else {
            hit.at = lip_of(ride, hit);
        }
        hits_.push_back(std::move(hit));
    }
    std::ranges::reverse(hits_);
    std::ranges::sort(pad_ids_);

    std::vector<Box> boxes;
    for (const Hit& hit : hits_) {
        boxes.push_back({hit.at, hit.at});
        for (const Curve& curve : hit.pad.curves()) {
            boxes.back().include(curve.from.at);
            boxes.back().include(curve.to.at);
        }
    }
    index_ = BoxTree(boxes);
}

std::span<const Hit> hits_between(std::span<const Hit> hits, double first_frame, double last_frame) {
    const auto frame_of = [](const Hit& hit) { return static_cast<double>(hit.frame); };
    const auto first = std::ranges::lower_bound(hits, first_frame, {}, frame_of);
    return {first, std::ranges::upper_bound(first, hits.end(), last_frame, {}, frame_of)};
}

const Hit* Hits::last_hit(int rider, double frame, double most_frames) const {
    const std::span<const Hit> recent = between(frame - most_frames, frame);
    for (const Hit& hit : std::views::reverse(recent)) {
        if (is_hit(hit.kind) && hit.rider == rider) return &hit;
    }
    return nullptr;
}

std::vector<const Hit*> Hits::pads_in(const Box& box) const {
    std::vector<const Hit*> found;
    for (const std::uint32_t place : index_.overlapping(box)) {
        if (is_hit(hits_[place].kind)) found.push_back(&hits_[place]);
    }
    return found;
}

}  // namespace sledsong::scene
