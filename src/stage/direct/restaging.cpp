#include "stage/direct/restaging.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "stage/casting.hpp"
#include "stage/direct/clearing.hpp"
#include "stage/figures/figure.hpp"
#include "stage/leaps.hpp"
#include "stage/own_choice.hpp"
#include "stage/set_pieces.hpp"
#include "stage/shaft.hpp"
#include "stage/takeoffs.hpp"

namespace sledsong::stage {
namespace {

void set_mood(Hit& hit, Mood mood) {
    if (mood == Mood::usual) return;
    const bool wild = mood == Mood::wild;
    hit.energy = wild ? mixed(0.65, 1, hit.energy) : mixed(0.22, 0.4, hit.energy);
    hit.intensity = wild ? mixed(0.65, 0.9, hit.intensity) : 0.2 * hit.intensity;
    hit.strength = wild ? mixed(0.4, 1, hit.strength) : 0.4 * hit.strength;
    hit.lift = wild ? 1 : 0.6;
}

/// The hits that a placement hangs on stay, as do those that were asked for.
void choose_hits_again(Staging& staging, Span span, Mood mood, const Candidates& candidates, const Brief& brief) {
    const auto is_free = [&](int frame) {
        const auto hangs_on_it = [&](const Placement& placement) {
            return !figure_for(placement.kind).is_ground && placement.span().holds(frame);
        };
        return span.surrounds(frame) && std::ranges::none_of(staging.placements, hangs_on_it) &&
               std::ranges::none_of(staging.rests, [&](Span rest) { return rest.holds(frame); });
    };
    staging.erase_hits([&](const Hit& hit) { return is_free(hit.frame) && !hit.asked; });
    for (Hit hit : hits_on(candidates, choose_chords(candidates, brief))) {
        if (!is_free(hit.frame)) continue;
        const auto next = staging.hits.begin() + first_hit_from(staging.hits, hit.frame - closest_hit_frames + 1);
        if (next == staging.hits.end() || next->frame < hit.frame + closest_hit_frames) continue;
        set_mood(hit, mood);
        next->step_semitones = std::clamp(next->step_semitones - hit.step_semitones, -12.0, 12.0);
        staging.hits.insert(next, hit);
    }
}

/// What the figures that remain leave of the passages within the span.
std::vector<Passage> free_passages(const Staging& staging, Span span) {
    constexpr int shortest_frames = 4 * frames_per_second;
    std::vector<Passage> passages;
    std::map<int, int> first_shifts;
    for (const Passage& whole : staging.passages) {
        Span part{std::max(whole.span.first, span.first), std::min(whole.span.last, span.last)};
        for (const Placement& figure : staging.placements) {
            if (!figure_for(figure.kind).fills_passage || !figure.span().overlaps(part)) continue;
            const Span before{part.first, figure.marks.front()};
            const Span after{figure.marks.back(), part.last};
            part = before.frames() > after.frames() ? before : after;
        }
        if (part.frames() <= 0) continue;
        const bool joins = !passages.empty() && passages.back().span.last == part.first &&
                           std::min(part.frames(), passages.back().span.frames()) < shortest_frames;
        if (joins) part.first = passages.back().span.first;
        Passage& passage = joins ? passages.back() : passages.emplace_back();
        // A piece of a passage is like no other.
        passage = {part,
                   part.frames() == whole.span.frames() ? whole.echo_of : count_of(staging.passages) + part.first};
        passage.shift_frames =
            whole.shift_frames - first_shifts.try_emplace(passage.echo_of, whole.shift_frames).first->second;
    }
    return passages;
}

void leap_within(Span span, Staging& staging, const Brief& brief) {
    std::vector<int> all(staging.hits.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<int> frames = without_leapt_notes(all, staging, brief);
    for (int& kept : frames) kept = staging.hits[kept].frame;
    staging.erase_hits(
        [&](const Hit& hit) { return span.surrounds(hit.frame) && !std::ranges::binary_search(frames, hit.frame); });
}

}  // namespace

void set_mood(Staging& staging, Span span, Mood mood) {
    for (Hit& hit : staging.hits) {
        if (span.holds(hit.frame)) set_mood(hit, mood);
    }
    if (mood == Mood::calm && span.holds(staging.climax_frame)) staging.climax_frame = -all_time.last;
}

void restage(Staging& staging, Span span, const Change& change, const Candidates& candidates, const Brief& brief) {
    constexpr int longest_piece_frames = 6 * frames_per_second;
    const Settings& settings = brief.settings;
    // In a shaft the turns decide which notes are played, and they move with his pace.
    if (change.manner.keeps_notes && !keeps_to_a_shaft(settings))
        staging.erase_passed_hits({span.first - longest_piece_frames, span.last + longest_piece_frames});
    clear(staging, span, brief, [&](const Placement& placement) {
        const Figure& figure = figure_for(placement.kind);
        if (placement.asked) return !can_ride(figure, settings) && placement.span().overlaps(span);
        // The layout of the rest hangs on the turns.
        return figure.fills_passage || !figure.turns_back || !may_choose(placement.kind, settings) ||
               !may_boost_pads(settings) || keeps_to_a_shaft(settings);
    });
    if (!change.manner.keeps_notes) choose_hits_again(staging, span, change.manner.mood, candidates, brief);
    place_figures(staging, free_passages(staging, span), brief);
    if (!change.manner.keeps_notes && follows_the_tune(settings)) leap_within(span, staging, brief);
    place_set_pieces(staging, brief, span);
    if (keeps_to_a_shaft(settings)) turn_at_walls(staging, candidates, brief, span);
    if (change.manner.keeps_notes) return;
    if (settings.on_notes == OnNotes::both) add_takeoffs(staging, candidates, settings, brief.tuning, span);
    if (settings.on_notes == OnNotes::takeoffs) turn_hits_into_takeoffs(staging, settings, span);
}

}  // namespace sledsong::stage
