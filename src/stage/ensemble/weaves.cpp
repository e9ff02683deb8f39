#include "stage/ensemble/weaves.hpp"

#include <algorithm>

namespace sledsong::stage {
namespace {

constexpr int leap_frames = 32;
constexpr int shortest_ramp_frames = 8;

bool has_orders_in(Span span, const Staging& rider) {
    const auto is_takeoff_there = [&](const Cue& cue) {
        return !is_hit(cue.kind) && Span{span.first - shortest_ramp_frames, span.last}.holds(cue.frame);
    };
    return std::ranges::any_of(rider.sheet_cues, is_takeoff_there) ||
           std::ranges::any_of(rider.rests, [&](Span rest) { return rest.overlaps(span); });
}

/// An arc that ends with it is no hindrance: the leap takes its place.
bool can_leap(const Staging& rider, Span leap) {
    const auto hinders = [&](const Placement& placement) {
        const bool gives_way =
            placement.kind == CueKind::arc && !placement.asked && placement.marks.back() == leap.last;
        return placement.span().overlaps(leap) && !gives_way;
    };
    return std::ranges::none_of(rider.placements, hinders) && !has_orders_in(leap, rider);
}

/// Where he could come down from a leap, about then: best of all on his next note.
std::optional<int> landing_near(int frame, int reach_frames, const Hits& hits) {
    constexpr int longest_wait_frames = 3 * frames_per_second;
    const int next = first_hit_from(hits, frame);
    if (next == count_of(hits)) return std::nullopt;
    const int since = next > 0 ? hits[next - 1].frame : 0;
    const int wait_frames = hits[next].frame - frame;
    if (wait_frames >= reach_frames && wait_frames < longest_wait_frames) return std::nullopt;
    const int landing = wait_frames < reach_frames ? hits[next].frame : frame;
    return landing - since >= leap_frames + shortest_ramp_frames ? std::optional(landing) : std::nullopt;
}

/// Each hit pushes him up, so he cannot sink quickly on many, and a long flight would carry him over the crossing. So
/// he gives up his own set pieces there, if that is enough and they are still to come. Returns whether he can sink.
bool make_way(Staging& rider, Span span, int first_frame) {
    constexpr int frames_per_hit = 6;
    const Span needed{span.first - 20, span.last};
    std::vector<int> in_the_way;
    for (int place = 0; place < count_of(rider.placements); ++place) {
        const Placement& placement = rider.placements[place];
        if (!placement.span().overlaps(needed)) continue;
        if (placement.asked || placement.climax || placement.marks.front() < first_frame) return false;
        in_the_way.push_back(place);
    }
    const int hits = first_hit_from(rider.hits, span.last) - first_hit_from(rider.hits, span.first);
    if (frames_per_hit * hits > span.frames() || has_orders_in(needed, rider)) return false;
    rider.ease(in_the_way, 0);
    return true;
}

}  // namespace

std::vector<Weave> choose_weaves(std::span<Staging* const> riders, std::vector<int> order, Span span,
                                 std::span<const int> avoided, const Tuning& tuning) {
    constexpr int stride_frames = 8;
    constexpr int avoiding_frames = 4 * frames_per_second;
    const int pairs = count_of(order) - 1;
    std::vector<Hits> ridden(riders.size());
    std::ranges::transform(riders, ridden.begin(), &Staging::hits_to_ride);
    std::vector<Weave> weaves;
    for (int frame = span.first; frame < span.last; frame += stride_frames) {
        for (int tried = 0; tried < pairs; ++tried) {
            // The pairs take turns, and two who have just crossed do so again only if no others can.
            const int lane = ((weaves.empty() ? 0 : weaves.back().upper_lane + 1) + tried) % pairs;
            Staging& riser = *riders[order[lane + 1]];
            const std::optional<int> landing = landing_near(frame, stride_frames, ridden[order[lane + 1]]);
            if (!landing) continue;
            const Weave weave{{*landing - leap_frames, *landing}, lane, order[lane + 1], order[lane]};
            const Span whole = weave.span();
            const auto is_near = [&](int other) { return std::abs(other - *landing) < avoiding_frames; };
            if (whole.first < span.first || whole.last > span.last || std::ranges::any_of(avoided, is_near) ||
                !can_leap(riser, weave.leap) || !make_way(*riders[weave.sinker], whole, span.first))
                continue;
            ridden[weave.sinker] = riders[weave.sinker]->hits_to_ride();
            // The leap has a length of its own.
            const int before = first_hit_from(ridden[weave.riser], *landing) - 1;
            if (before >= 0) riser.hits[first_hit_from(riser.hits, ridden[weave.riser][before].frame)].takeoff.reset();
            const auto next = riser.hits.begin() + first_hit_from(riser.hits, *landing);
            if (next->frame != *landing) riser.hits.insert(next, soft_landing(*landing, *next));
            weaves.push_back(weave);
            std::swap(order[lane], order[lane + 1]);
            frame += static_cast<int>(tuning.weave_seconds * frames_per_second);
            break;
        }
    }
    return weaves;
}

}  // namespace sledsong::stage
