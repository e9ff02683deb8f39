#include "plan/cue_list.hpp"

#include <algorithm>
#include <set>

namespace sledsong::plan {
namespace {

/// By the frame of each hit, the set piece that he lands out of, or else the figure.
std::map<int, std::string_view> moves_by_frame(const stage::Staging& staging, stage::Span span) {
    std::map<int, std::string_view> names;
    for (const stage::Placement& placement : staging.placements) {
        if (placement.marks.front() > span.last) continue;
        const int end = stage::first_hit_from(staging.hits, placement.marks.back() + 1);
        for (int hit = stage::first_hit_from(staging.hits, placement.marks.front() + 1); hit < end; ++hit)
            names[staging.hits[hit].frame] = name_of(placement.kind);
    }
    return names;
}

void list_placements(const stage::Staging& staging, stage::Span span, bool all_optional, CueList& list) {
    for (const stage::Placement& placement : staging.placements) {
        const bool optional = placement.optional || (all_optional && !placement.asked);
        if (span.holds(placement.marks.front())) (optional ? list.extras : list.made).push_back(placement.cue());
    }
    for (const stage::Refusal& refusal : staging.refused) {
        if (refusal.cue.frame >= span.first - 1 && refusal.cue.frame <= span.last) list.missed.push_back(refusal.cue);
    }
}

/// Whatever has become of a cue sheet's cues, none may vanish.
void list_lost_cues(const stage::Staging& staging, stage::Span span, CueList& list) {
    std::set<std::pair<bool, int>> listed;
    for (const std::vector<Cue>* cues : {&list.made, &list.missed}) {
        for (const Cue& cue : *cues) {
            if (!is_set_piece(cue.kind)) listed.emplace(is_hit(cue.kind), cue.frame);
        }
    }
    for (const Cue& cue : staging.sheet_cues) {
        if (span.holds(cue.frame) && !listed.contains({is_hit(cue.kind), cue.frame})) list.missed.push_back(cue);
    }
}

}  // namespace

CueList list_cues(const Ride& ride, const std::map<int, std::int32_t>& pads, stage::Span span) {
    std::map<int, int> air_frames_before;
    for (const Run* run : runs_up_to(*ride.run)) air_frames_before[run->state.frame + 1] = run->state.air_frames;
    std::set<int> takeoffs;
    for (const auto& [frame, pad] : pads) takeoffs.insert(frame - air_frames_before[frame]);

    CueList list;
    std::map<int, std::string_view> moves_out_of = moves_by_frame(ride.staging, span);
    const stage::Hits hits = ride.staging.hits_to_ride();
    for (const stage::Hit& hit : std::span(hits).subspan(stage::first_hit_from(hits, span.first))) {
        if (hit.frame > span.last) break;
        const auto pad = pads.find(hit.frame);
        if (hit.on_note && pad != pads.end()) {
            list.made.push_back({.kind = air_frames_before[hit.frame] < 2 ? CueKind::bump : CueKind::landing,
                                 .frame = hit.frame,
                                 .line = pad->second,
                                 .pitch = hit.pitch,
                                 .move = std::string(moves_out_of[hit.frame])});
        } else if (hit.on_note) {
            list.missed.push_back({.frame = hit.frame, .pitch = hit.pitch});
        }
        if (!hit.takeoff) continue;
        (takeoffs.contains(hit.takeoff->frame) ? list.made : list.missed)
            .push_back({.kind = CueKind::takeoff, .frame = hit.takeoff->frame, .pitch = hit.takeoff->pitch});
    }
    if (ride.guide.ending == Ending::crash && ride.guide.end_frame <= span.last)
        list.made.push_back({.kind = CueKind::crash, .frame = ride.guide.end_frame});
    // A jump that follows a lane need not arch above both its ends.
    list_placements(ride.staging, span, !ride.lane.path.empty(), list);
    list_lost_cues(ride.staging, span, list);
    return list;
}

CueList list_figures(const stage::Staging& conductor, stage::Span span) {
    CueList list;
    list_placements(conductor, span, true, list);
    return list;
}

}  // namespace sledsong::plan
