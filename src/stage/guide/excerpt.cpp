#include "stage/guide/excerpt.hpp"

#include <algorithm>

#include "stage/figures/figure.hpp"

namespace sledsong::stage {
namespace {

Span widened_to_whole(Span span, const Staging& staging) {
    Span wide = span;
    for (const Placement& placement : staging.placements) {
        if (placement.span().overlaps(span))
            wide = {std::min(wide.first, placement.marks.front()), std::max(wide.last, placement.marks.back())};
    }
    return wide;
}

/// Whether he is on plain ground there, and has been for so long.
bool is_plain(int frame, int clear_frames, const Staging& staging) {
    return std::ranges::none_of(staging.placements, [&](const Placement& placement) {
        if (!figure_for(placement.kind).is_ground)
            return placement.span().overlaps({frame - clear_frames, frame + clear_frames});
        return std::ranges::any_of(placement.rests, [&](Span rest) { return rest.surrounds(frame); });
    });
}

}  // namespace

Excerpt excerpt_of(const Staging& staging, Span span) {
    const Hits& hits = staging.hits;
    const Span wide = widened_to_whole(span, staging);
    const int first = std::max(0, first_hit_from(hits, wide.first) - 1);
    const int end = std::min(count_of(hits), first_hit_from(hits, wide.last + 1) + 1);
    const int earlier = first == 0 ? 0 : std::max(0, hits[first].frame - 2 * Wishes::run_up_frames);
    const auto moved = [&](Span each) { return Span{each.first - earlier, each.last - earlier}; };
    const Span held{hits[first].frame, hits[end - 1].frame};

    Excerpt excerpt{.staging = {.hits = {hits.begin() + first, hits.begin() + end},
                                .changes = staging.changes,
                                .plain_ending = staging.plain_ending || end < count_of(hits)},
                    .earlier_frames = earlier};
    Staging& own = excerpt.staging;
    for (Change& change : own.changes) change.frame -= earlier;
    for (Hit& hit : own.hits) {
        hit.frame -= earlier;
        if (hit.takeoff) hit.takeoff->frame -= earlier;
    }
    if (end < count_of(hits)) own.hits.back().takeoff.reset();
    for (const Span hop : staging.quick_hops) {
        if (end == count_of(hits) ? hop.first >= earlier : held.holds(hop.first)) own.quick_hops.push_back(moved(hop));
    }
    for (int place = 0; place < count_of(staging.placements); ++place) {
        const Span whole = staging.placements[place].span();
        if ((first > 0 && whole.first < held.first) || (end < count_of(hits) && whole.last > held.last)) continue;
        Placement& placement = own.placements.emplace_back(staging.placements[place]);
        for (int& mark : placement.marks) mark -= earlier;
        for (Span& rest : placement.rests) rest = moved(rest);
        placement.partner_frame = -1;
        excerpt.places.push_back(place);
    }
    return excerpt;
}

std::optional<int> seam_after(int frame, double hand, const Staging& staging) {
    constexpr int piece_frames = 40 * frames_per_second;
    constexpr int choosy_frames = 20 * frames_per_second;
    // Seams keep to one grid, so that a change to one piece leaves the others as they were.
    const int earliest = (frame + 3 * piece_frames / 2) / piece_frames * piece_frames;
    const Hits& hits = staging.hits;
    const int turns = turns_from(frame, staging) + (hand < 0 ? 1 : 0);
    // How far he must dive after a turn depends on all the way to the next, so he had better be going rightwards.
    for (const auto& [within_frames, clear_frames] : {std::pair(choosy_frames, 60), {4 * choosy_frames, 6}, {0, 6}}) {
        const bool is_last_resort = within_frames == 0;
        const int latest = is_last_resort ? all_time.last : earliest + within_frames;
        for (int hit = first_hit_from(hits, earliest); hit < count_of(hits) && hits[hit].frame < latest; ++hit) {
            const int seam = hits[hit].frame;
            if (seam + choosy_frames > hits.back().frame) return std::nullopt;
            if (hits[hit].carries_on || !is_plain(seam, clear_frames, staging)) continue;
            if (is_last_resort || (turns - turns_from(seam, staging)) % 2 == 0) return seam;
        }
    }
    return std::nullopt;
}

}  // namespace sledsong::stage
