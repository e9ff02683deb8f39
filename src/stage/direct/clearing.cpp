#include "stage/direct/clearing.hpp"

#include <algorithm>
#include <utility>

#include "stage/timetable.hpp"

namespace sledsong::stage {
namespace {

constexpr int shortest_figure_frames = 50;

/// As much of it as is over by the frame.
std::optional<Placement> head_of(Placement figure, int frame) {
    constexpr int way_out_frames = 20;
    const int part = figure_for(figure.kind).marks_in_part;
    std::vector<int>& marks = figure.marks;
    if (frame - marks.front() < shortest_figure_frames) return std::nullopt;
    const int reach = part > 0 ? way_out_frames : shortest_figure_frames;
    auto count = std::ranges::upper_bound(marks.begin(), marks.end() - 1, frame - reach) - marks.begin();
    if (part > 0) count -= (count - 1) % part;
    if (part > 0 && count == 1) return std::nullopt;
    marks.resize(count);
    std::erase_if(figure.rests, [&](Span rest) { return rest.last > marks.back(); });
    marks.push_back(frame);
    figure.optional = !figure.asked;
    return figure;
}

/// What is left of it from the frame on, or else plain ground.
std::optional<Placement> tail_of(const Placement& figure, int frame, const Staging& staging, const Brief& brief) {
    const Hits& hits = staging.hits;
    const int first = first_hit_from(hits, frame);
    const int last = first_hit_from(hits, figure.marks.back() + 1) - 1;
    if (first >= last) return std::nullopt;
    const Settings& settings = settings_at(hits[first].frame, staging.changes, brief.settings);
    for (const CueKind kind : {figure.kind, CueKind::swoops, CueKind::contour}) {
        if (!(kind == figure.kind ? can_ride(figure_for(kind), settings) : may_choose(kind, settings))) continue;
        Offer offer(hits, settings, first, last,
                    {.kind = kind,
                     .size = figure.size,
                     .form = figure.form,
                     .asked = figure.asked && kind == figure.kind,
                     .optional = true});
        if (figure_for(kind).offer(offer) && offer.passed_hits() == 0) return offer.placement();
    }
    return std::nullopt;
}

}  // namespace

void clear(Staging& staging, Span span, const Brief& brief, const std::function<bool(const Placement&)>& goes) {
    std::vector<Placement> placements;
    for (const Placement& placement : std::exchange(staging.placements, {})) {
        const bool is_figure = figure_for(placement.kind).fills_passage;
        if (!(is_figure ? placement.span() : claim_of(placement, brief.settings)).overlaps(span) || !goes(placement)) {
            placements.push_back(placement);
            continue;
        }
        const std::optional<Placement> head = is_figure ? head_of(placement, span.first) : std::nullopt;
        const std::optional<Placement> tail = is_figure ? tail_of(placement, span.last, staging, brief) : std::nullopt;
        if (head) placements.push_back(*head);
        if (tail) placements.push_back(*tail);
        if (placement.asked && !head) staging.refused.push_back({placement.cue(), Cause::taken, placement.direction});
        if (is_figure)
            std::erase_if(staging.understudies,
                          [&](const Placement& other) { return other.marks.front() == placement.marks.front(); });
    }
    for (Placement& turn : placements) {
        const auto is_partner = [&](const Placement& other) { return other.partner_frame == turn.marks.front(); };
        if (turn.partner_frame >= 0 && std::ranges::none_of(placements, is_partner)) turn.partner_frame = -1;
    }
    staging.placements = std::move(placements);
    staging.sort_placements();
}

}  // namespace sledsong::stage
