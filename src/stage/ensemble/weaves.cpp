#include "stage/ensemble/weaves.hpp"

#include <algorithm>

namespace sledsong::stage {
namespace {

constexpr int leap_frames = 32;
constexpr int runway_frames = 8;

/// An arc that ends on `landing` is no hindrance: the leap takes its place.
bool is_free(const Staging& rider, Span span, int landing = -1) {
    const auto hinders = [&](const Placement& placement) {
        const bool gives_way = placement.kind == CueKind::arc && !placement.asked && placement.marks.back() == landing;
        return placement.span().overlaps(span) && !gives_way;
    };
    const auto is_asked_takeoff = [&](const Cue& cue) { return !is_hit(cue.kind) && Span{span.first - runway_frames, span.last}.holds(cue.frame); };
    return std::ranges::none_of(rider.placements, hinders) && std::ranges::none_of(rider.sheet_cues, is_asked_takeoff) &&
           std::ranges::none_of(rider.rests, [&](Span rest) { return rest.overlaps(span); });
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
    return landing - since >= leap_frames + runway_frames ? std::optional(landing) : std::nullopt;
}

/// Each hit pushes him up, so he cannot sink quickly on many, and a long flight would carry him over the crossing.
/// But two who leap together can cross in the air.
bool can_sink(const Staging& rider, const Hits& ridden, Span span, int landing) {
    const int count = first_hit_from(ridden, span.last) - first_hit_from(ridden, span.first);
    return 6 * count <= span.frames() && is_free(rider, {span.first - 20, span.last}, landing);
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
                !is_free(riser, weave.leap, *landing) || !can_sink(*riders[weave.sinker], ridden[weave.sinker], whole, *landing))
                continue;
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
