#include "stage/spare_hits.hpp"

#include <algorithm>

namespace sledsong::stage {

Hits with_spare_hits(const Staging& staging, const Candidates& chords, Span span) {
    constexpr int least_gap_frames = 9;
    constexpr int reach_frames = 9;
    constexpr int soft_gap_frames = 13;
    Hits hits;
    for (const Hit& hit : staging.hits) {
        while (!hits.empty() && span.overlaps({hits.back().frame, hit.frame})) {
            const Hit last = hits.back();
            const int from = std::max(last.frame + least_gap_frames, span.first);
            const int until = std::min({from + reach_frames, hit.frame - least_gap_frames, span.last});
            if (from > until) break;
            Hit spare = soft_landing(std::min(from - least_gap_frames + soft_gap_frames, until), last);
            const int next = first_candidate_from(chords, from);
            const auto is_resting = [&](Span rest) { return rest.holds(chords[next].hit.frame); };
            if (next < count_of(chords) && chords[next].hit.frame <= until &&
                std::ranges::none_of(staging.rests, is_resting)) {
                spare = chords[next].hit;
                spare.energy = last.energy;
                spare.intensity = last.intensity;
            }
            hits.push_back(spare);
        }
        hits.push_back(hit);
    }
    return hits;
}

void add_with_its_hits(Staging& staging, const Offer& offer) {
    const Placement& placement = offer.placement();
    for (int i = offer.first(); i <= offer.latest(); ++i) {
        const Hit& hit = offer.hits()[i];
        // Each hit of a staircase is a tread.
        const bool needed = placement.kind == CueKind::stairs || std::ranges::binary_search(placement.marks, hit.frame);
        const auto place = staging.hits.begin() + first_hit_from(staging.hits, hit.frame);
        if (needed && place->frame != hit.frame) staging.hits.insert(place, hit);
    }
    staging.placements.push_back(placement);
}

}  // namespace sledsong::stage
