#include "stage/direct/climax.hpp"

#include <algorithm>

#include "stage/direct/clearing.hpp"
#include "stage/direct/requests.hpp"
#include "stage/figures/figure.hpp"

namespace sledsong::stage {
namespace {

constexpr double later_share = 0.8;

int greatest_chord_in(Span span, const Hits& hits) {
    constexpr int reach_frames = 8;
    const auto first = hits.begin() + first_hit_from(hits, span.first - reach_frames);
    const auto end = hits.begin() + first_hit_from(hits, span.last + reach_frames);
    return first == end ? span.first : std::ranges::max_element(first, end, {}, &Hit::weight)->frame;
}

void swell_to(int frame, Staging& staging, int first_frame) {
    constexpr double swell_frames = 5 * frames_per_second;
    for (Hit& hit : staging.hits) {
        if (hit.frame <= first_frame) continue;
        const double nearness = eased(1.3 - 1.3 * std::abs(hit.frame - frame) / swell_frames);
        hit.intensity = mixed(later_share * hit.intensity, 1, nearness);
        hit.energy = mixed(std::min(hit.energy, mixed(later_share, 1, 0.5)), 1, nearness);
        hit.lift = mixed(hit.lift, 1, nearness);
        if (hit.frame == frame) hit.strength = 1;
    }
    for (Placement& placement : staging.placements) {
        if (placement.marks.front() <= first_frame || placement.asked) continue;
        placement.climax = false;
        placement.size = std::min(placement.size, later_share);
    }
    staging.climax_frame = frame;
}

}  // namespace

std::optional<Cause> move_climax(Staging& staging, Span span, int direction, const Candidates& chords,
                                 const Brief& brief, int first_frame) {
    constexpr int alone_frames = 8 * frames_per_second;
    constexpr int flight_frames = 70;
    constexpr int most_notes_under_flight = 4;
    const int frame = greatest_chord_in(span, staging.hits);
    swell_to(frame, staging, first_frame);
    const auto is_there = [&](const Placement& placement) {
        return placement.asked && !figure_for(placement.kind).is_ground &&
               placement.span().overlaps({frame - 20, frame + 20});
    };
    if (brief.is_conductor() || std::ranges::any_of(staging.placements, is_there)) return std::nullopt;

    // Other loops close by would steal its thunder.
    clear(staging, {frame - alone_frames, frame + alone_frames}, brief, [&](const Placement& placement) {
        return figure_for(placement.kind).loops && !placement.asked && placement.marks.front() > first_frame;
    });

    // Quick notes draw a loop, and slow ones leave time to fly.
    const bool busy = first_hit_from(staging.hits, frame) - first_hit_from(staging.hits, frame - flight_frames) >
                      most_notes_under_flight;
    std::optional<Cause> cause;
    for (const CueKind kind :
         {busy ? CueKind::double_loop : CueKind::flip, CueKind::loop, CueKind::flip, CueKind::arc, CueKind::slam}) {
        if (!may_choose(kind, brief.settings)) continue;
        cause = ask_for(
            staging,
            {.kind = kind, .frame = frame, .leeway_frames = 2 * flight_frames, .direction = direction, .climax = true},
            chords, brief, first_frame);
        if (!cause) break;
    }
    return cause;
}

}  // namespace sledsong::stage
