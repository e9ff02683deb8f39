#include "stage/direct/hit_edits.hpp"

#include <algorithm>

#include "stage/direct/clearing.hpp"
#include "stage/figures/figure.hpp"
#include "stage/score.hpp"

namespace sledsong::stage {
namespace {

/// Whether it could not do without a hit in the span.
bool hangs_on(const Placement& placement, Span span) {
    const Figure& figure = figure_for(placement.kind);
    const bool needs_its_marks = !figure.fills_passage || figure.marks_in_part > 0;
    return needs_its_marks && std::ranges::any_of(placement.marks, [&](int mark) { return span.holds(mark); });
}

void forget_sheet_cues(Staging& staging, Span span) {
    std::erase_if(staging.sheet_cues, [&](const Cue& cue) { return is_hit(cue.kind) && span.holds(cue.frame); });
}

}  // namespace

std::optional<Cause> add_hit(Staging& staging, Hit hit, const Brief& brief, int first_frame) {
    constexpr double least_strength = 0.6;
    const int frame = hit.frame;
    const Span near{frame - closest_hit_frames + 1, frame + closest_hit_frames - 1};
    const auto is_in_the_way = [&](const Hit& other) { return near.holds(other.frame) && other.frame != frame; };
    if (near.first <= first_frame ||
        std::ranges::any_of(staging.hits, [&](const Hit& other) { return other.asked && is_in_the_way(other); }))
        return Cause::too_close;
    clear(staging, near, brief, [&](const Placement& placement) {
        return std::ranges::any_of(placement.rests, [&](Span rest) { return rest.surrounds(frame); }) ||
               hangs_on(placement, {near.first, frame - 1}) || hangs_on(placement, {frame + 1, near.last});
    });
    auto place = staging.hits.begin() + first_hit_from(staging.hits, frame);
    if (place == staging.hits.end() || place->frame != frame) {
        const Hit& beside = place == staging.hits.begin() ? *place : *std::prev(place);
        hit.energy = beside.energy;
        hit.intensity = beside.intensity;
        hit.lift = beside.lift;
        place = staging.hits.insert(place, hit);
    }
    place->on_note = place->asked = true;
    place->note_seconds = hit.note_seconds;
    place->strength = std::max(place->strength, least_strength * place->lift);
    staging.erase_hits(is_in_the_way);
    forget_sheet_cues(staging, near);
    return std::nullopt;
}

void add_rest(Staging& staging, Span span, const Brief& brief) {
    staging.rests.push_back(span);
    clear(staging, span, brief,
          [&](const Placement& placement) { return !placement.asked && hangs_on(placement, span); });
    // What he cannot ride without becomes a soft landing.
    const Span ends{staging.hits.front().frame, staging.hits.back().frame};
    const auto is_needed = [&](const Hit& hit) {
        const auto needs_it = [&](const Placement& placement) { return hangs_on(placement, {hit.frame, hit.frame}); };
        return hit.frame == ends.last || hit.carries_on || std::ranges::any_of(staging.placements, needs_it);
    };
    staging.erase_hits([&](const Hit& hit) { return span.holds(hit.frame) && !hit.asked && !is_needed(hit); });
    for (Hit& hit : staging.hits) {
        if (span.holds(hit.frame) && hit.on_note && !hit.asked) hit = soft_landing(hit.frame, hit);
        if (hit.takeoff && span.holds(hit.takeoff->frame)) hit.takeoff.reset();
    }
    for (Placement& figure : staging.placements) figure.optional |= !figure.asked && figure.span().overlaps(span);
    forget_sheet_cues(staging, span);
}

}  // namespace sledsong::stage
