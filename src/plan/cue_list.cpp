#include "plan/cue_list.hpp"

#include <algorithm>
#include <set>

namespace sledsong::plan {
namespace {

Cue cue_for(const stage::Placement& placement) {
    return {.kind = placement.kind, .frame = placement.marks.front(), .end_frame = placement.marks.back()};
}

/// By the frame of each hit, the set piece that he lands out of, or else the figure.
std::map<int, std::string_view> moves_by_frame(const stage::Staging& staging) {
    std::map<int, std::string_view> names;
    for (const stage::Placement& placement : staging.placements) {
        const int end = stage::first_hit_from(staging.hits, placement.marks.back() + 1);
        for (int hit = stage::first_hit_from(staging.hits, placement.marks.front() + 1); hit < end; ++hit)
            names[staging.hits[hit].frame] = name_of(placement.kind);
    }
    return names;
}

}  // namespace

CueList list_cues(const Ride& ride, const std::map<int, std::int32_t>& pads) {
    const stage::Staging& asked = ride.asked;
    const int first_frame = stage::count_of(ride.outset.path);
    std::map<int, int> air_frames_before;
    for (const Run* run : runs_up_to(*ride.run)) air_frames_before[run->state.frame + 1] = run->state.air_frames;

    CueList list;
    std::map<int, std::string_view> moves_out_of = moves_by_frame(ride.staging);
    const stage::Hits& ridden = ride.guide.hits;
    std::set<int> takeoffs;
    for (int i = stage::first_hit_from(ridden, first_frame); i < stage::count_of(ridden); ++i) {
        const stage::Hit& hit = ridden[i];
        if (hit.on_note) {
            list.made.push_back({.kind = air_frames_before[hit.frame] < 2 ? CueKind::bump : CueKind::landing,
                                 .frame = hit.frame,
                                 .line = pads.at(hit.frame),
                                 .pitch = hit.pitch,
                                 .move = std::string(moves_out_of[hit.frame])});
        }
        takeoffs.insert(hit.frame - air_frames_before[hit.frame]);
    }
    for (const stage::Hit& hit : asked.hits_to_ride()) {
        if (hit.frame < first_frame && first_frame > 1) continue;
        if (hit.on_note && !pads.contains(hit.frame)) list.missed.push_back({.frame = hit.frame, .pitch = hit.pitch});
        if (!hit.takeoff) continue;
        (takeoffs.contains(hit.takeoff->frame) ? list.made : list.missed)
            .push_back({.kind = CueKind::takeoff, .frame = hit.takeoff->frame, .pitch = hit.takeoff->pitch});
    }

    std::set<std::pair<CueKind, int>> kept;
    for (const stage::Placement& placement : ride.staging.placements)
        kept.emplace(placement.kind, placement.marks.front());
    for (const stage::Placement& placement : asked.placements) {
        if (placement.marks.front() < first_frame) continue;
        (kept.contains({placement.kind, placement.marks.front()}) ? list.made : list.missed)
            .push_back(cue_for(placement));
    }
    std::ranges::copy_if(asked.refused, std::back_inserter(list.missed),
                         [&](const Cue& cue) { return cue.frame >= first_frame - 1; });
    return list;
}

}  // namespace sledsong::plan
