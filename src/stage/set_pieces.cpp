#include "stage/set_pieces.hpp"

#include <algorithm>
#include <functional>

#include "stage/leftward.hpp"
#include "stage/scattering.hpp"

namespace sledsong::stage {
namespace {

std::vector<CueKind> kinds_to_scatter(const Brief& brief) {
    std::vector<CueKind> kinds;
    for (const CueKind kind : set_piece_kinds) {
        const Figure& figure = figure_for(kind);
        if (!figure.fills_passage && !figure.turns_back && suits(figure, brief.manner.mood) &&
            may_choose(kind, brief.settings))
            kinds.push_back(kind);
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
                                 0.3 * timetable.worth_of(*offer) - 0.5 * offer->price(brief) -
                                 (off_seconds > 0 ? 0.3 + 0.4 * off_seconds : 0);
            if (score <= best_score) continue;
            best = offer;
            best_score = score;
        }
    }
    if (best) add_with_echoes(timetable, best->placement());
}

/// How often a kind is wanted, against its usual rate.
double appetite_for(const Figure& figure, const Brief& brief, int kind_count) {
    const Settings& settings = brief.settings;
    const Tuning& tuning = brief.tuning;
    const double forced = figure.loops && settings.loops == Loops::force ? 1.6 : 1;
    const double excitement = settings.excitement / Settings{}.excitement;
    // Where there are figures they do much of the work.
    const double room = may_boost_pads(settings) && follows_the_tune(settings) ? 0.78 : 1;
    // A loop plays the tune on the spot, where a turn would pass over notes.
    if (keeps_to_a_shaft(settings)) return forced * excitement * (figure.loops ? tuning.shaft_loop_appetite : 1);
    // The fewer the kinds, the more often each comes.
    return room * forced * excitement * (0.8 + 0.2 * excitement) * std::max(1.0, 3.5 / std::sqrt(2.0 * kind_count - 1));
}

}  // namespace

void place_set_pieces(Staging& staging, const Brief& brief, Span within) {
    if (brief.is_conductor()) return;
    const std::vector<CueKind> kinds = kinds_to_scatter(brief);
    // A part of a ride keeps the turns that it had, since the layout of the rest hangs on them.
    const bool whole = within.last == all_time.last;
    Timetable timetable(staging, brief, within);
    if (within.holds(staging.climax_frame) && std::ranges::none_of(staging.placements, &Placement::climax))
        place_climax(timetable, kinds);
    if (whole && !keeps_to_a_shaft(brief.settings)) send_leftwards(timetable);
    for (const CueKind kind : kinds) scatter(timetable, kind, appetite_for(figure_for(kind), brief, count_of(kinds)));
    staging.sort_placements();
}

}  // namespace sledsong::stage
