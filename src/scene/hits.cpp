#include "scene/hits.hpp"

#include <map>

#include "ride/cue_checks.hpp"
#include "scene/easing.hpp"
#include "scene/motion.hpp"

namespace sledsong::scene {
namespace {

/// The speeds into a pad that show as the softest and the hardest landing.
constexpr double softest_px_per_frame = 0.5;
constexpr double hardest_px_per_frame = 3.2;

Vec2 nearest_on(const Line& line, Vec2 point) {
    const Vec2 span = line.to - line.from;
    return line.from + span * ramp(0, dot(span, span), dot(point - line.from, span));
}

void measure_landing(Hit& hit, const ride::Ride& ride, const Line& pad) {
    const Posture posture = posture_at(ride, hit.frame);
    const auto gap_of = [&](Vec2 point) { return length(nearest_on(pad, point) - point); };
    hit.at = nearest_on(pad, std::ranges::min(posture.points, {}, gap_of));
    hit.pad_from = pad.from;
    hit.pad_to = pad.to;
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

}  // namespace

Hits::Hits(const Track& track, std::span<const ride::Ride> rides) {
    if (!track.choreography) return;
    std::map<std::int32_t, const Line*> pads;
    for (const Cue& cue : track.choreography->cues) pads.emplace(cue.line, nullptr);
    for (const Line& line : track.lines) {
        const auto pad = pads.find(line.id);
        if (pad == pads.end() || !physics::collides(line)) continue;
        const auto layer = std::ranges::find(track.layers, line.layer, &Layer::id);
        if (layer == track.layers.end() || layer->visible) pad->second = &line;
    }

    for (const Cue& cue : track.choreography->cues) {
        if (is_set_piece(cue.kind) || static_cast<std::size_t>(cue.rider) >= rides.size()) continue;
        const ride::Ride& ride = rides[cue.rider];
        if (!ride::meets(ride, cue)) continue;
        Hit hit{.kind = cue.kind, .rider = cue.rider, .frame = cue.frame, .pitch = cue.pitch};
        hit.velocity = velocity_at(ride, cue.frame - 2);
        if (cue.kind == CueKind::takeoff)
            hit.at = lip_of(ride, hit);
        else if (const Line* pad = pads[cue.line])
            measure_landing(hit, ride, *pad);
        else
            continue;
        hits_.push_back(hit);
    }
    std::ranges::stable_sort(hits_, {}, &Hit::frame);

    std::vector<Box> boxes;
    for (const Hit& hit : hits_) {
        boxes.push_back({hit.at, hit.at});
        if (!is_hit(hit.kind)) continue;
        boxes.back().include(hit.pad_from);
        boxes.back().include(hit.pad_to);
    }
    index_ = BoxTree(boxes);
}

std::span<const Hit> Hits::between(double first_frame, double last_frame) const {
    const auto frame_of = [](const Hit& hit) { return static_cast<double>(hit.frame); };
    const auto first = std::ranges::lower_bound(hits_, first_frame, {}, frame_of);
    return {first, std::ranges::upper_bound(first, hits_.end(), last_frame, {}, frame_of)};
}

const Hit* Hits::last_landing(int rider, double frame, double most_frames) const {
    const Hit* last = nullptr;
    for (const Hit& hit : between(frame - most_frames, frame)) {
        if (is_hit(hit.kind) && hit.rider == rider) last = &hit;
    }
    return last;
}

std::vector<const Hit*> Hits::pads_in(const Box& box) const {
    std::vector<const Hit*> landings;
    for (const std::uint32_t place : index_.overlapping(box)) {
        if (is_hit(hits_[place].kind)) landings.push_back(&hits_[place]);
    }
    return landings;
}

}  // namespace sledsong::scene
