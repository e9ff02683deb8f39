#include "stage/set_pieces.hpp"

#include <algorithm>
#include <functional>

#include "stage/leftward.hpp"
#include "stage/scattering.hpp"

namespace sledsong::stage {
namespace {

std::vector<CueKind> kinds_to_scatter(const Settings& settings) {
    std::vector<CueKind> kinds;
    for (const CueKind kind : set_piece_kinds) {
        const Figure& figure = figure_for(kind);
        if (!figure.fills_passage && !figure.turns_back && may_choose(kind, settings)) kinds.push_back(kind);
    }
    std::ranges::stable_sort(kinds, std::greater{},
                             [](CueKind kind) { return figure_for(kind).daring + (figure_for(kind).loops ? 0.2 : 0); });
    return kinds;
}

/// The most daring thing that the notes leave time for, down onto the greatest chord.
void place_climax(Timetable& timetable, std::span<const CueKind> kinds) {
    constexpr int longest_frames = 8 * frames_per_second;
    const Staging& staging = timetable.staging();
    const Brief& brief = timetable.brief();
    const double wanted = 0.35 + brief.settings.excitement;
    std::optional<Offer> best;
    double best_score = 0;
    for (const CueKind kind : kinds) {
        const int end = first_hit_from(staging.hits, staging.climax_frame + frames_per_second);
        for (int hit = first_hit_from(staging.hits, staging.climax_frame - longest_frames); hit < end; ++hit) {
            const std::optional<Offer> offer = timetable.offer_of(kind, hit, true);
            if (!offer || !timetable.has_room(offer->placement())) continue;
            const double off_seconds =
                std::abs(offer->latest_hit().frame - staging.climax_frame) / (1.0 * frames_per_second);
            const double score = 2 - 3 * std::abs(figure_for(kind).daring - std::min(wanted, 1.0)) +
                                 0.3 * timetable.worth_of(*offer) - 0.5 * offer->price(brief.tuning) -
                                 (off_seconds > 0 ? 0.3 + 0.4 * off_seconds : 0);
            if (score <= best_score) continue;
            best = offer;
            best_score = score;
        }
    }
    if (best) timetable.add(best->placement());
}

/// How often a kind is wanted, against its usual rate.
double appetite_for(const Figure& figure, const Settings& settings, int kind_count) {
    const double forced = figure.loops && settings.loops == Loops::force ? 1.6 : 1;
    const double excitement = settings.excitement / Settings{}.excitement;
    // Where there are figures they do much of the work.
    const double room = may_boost_pads(settings) && follows_the_tune(settings) ? 0.55 : 1;
    // The fewer the kinds, the more often each comes.
    return room * forced * excitement * (0.8 + 0.2 * excitement) * std::max(1.0, 3.5 / std::sqrt(2.0 * kind_count - 1));
}

}  // namespace

void place_set_pieces(Staging& staging, const Brief& brief) {
    const int figure_count = count_of(staging.placements);
    const std::vector<CueKind> kinds = kinds_to_scatter(brief.settings);
    Timetable timetable(staging, brief);
    place_climax(timetable, kinds);
    send_leftwards(timetable);
    for (const CueKind kind : kinds)
        scatter(timetable, kind, appetite_for(figure_for(kind), brief.settings, count_of(kinds)));
    std::ranges::sort(std::span(staging.placements).subspan(figure_count), {},
                      [](const Placement& placement) { return placement.marks.front(); });
}

void place_requests(Staging& staging, std::span<const Request> requests, const Brief& brief) {
    constexpr int passage_frames = 12 * frames_per_second;
    const Hits hits = staging.hits_to_ride();
    for (const auto [kind, frame] : requests) {
        const Figure& figure = figure_for(kind);
        const int first = first_hit_from(hits, frame);
        int until = std::min(frame + passage_frames, hits.back().frame);
        for (const Request& other : requests) until = other.frame > frame ? std::min(until, other.frame) : until;
        for (const Placement& other : staging.placements) until = other.marks.front() > frame ? std::min(until, other.marks.front()) : until;
        Offer offer(hits, brief.settings, first, figure.fills_passage ? first_hit_from(hits, until) : count_of(hits) - 1,
                    {.kind = kind, .size = brief.size_for(hits[first].intensity), .form = brief.luck(kind, hits[first].echo_frame).next(), .asked = true});
        const auto overlaps = [&](const Placement& other) { return other.span().overlaps(offer.placement().span()); };
        if (offer.last() == first || !can_ride(figure, brief.settings) || !figure.offer(offer) || std::ranges::any_of(staging.placements, overlaps)) {
            staging.refused.push_back({.kind = kind, .frame = frame, .end_frame = frame});
            continue;
        }
        staging.placements.push_back(offer.placement());
    }
    std::ranges::sort(staging.placements, {}, [](const Placement& placement) { return placement.marks.front(); });
}

}  // namespace sledsong::stage
