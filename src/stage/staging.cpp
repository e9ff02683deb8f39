#include "stage/staging.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "stage/casting.hpp"
#include "stage/draft.hpp"
#include "stage/figures/figure.hpp"
#include "stage/guide/guide.hpp"
#include "stage/lead_hits.hpp"
#include "stage/leaps.hpp"
#include "stage/passages.hpp"
#include "stage/score.hpp"
#include "stage/selection.hpp"
#include "stage/set_pieces.hpp"
#include "stage/takeoffs.hpp"
#include "stage/voices.hpp"

namespace sledsong::stage {
namespace {

/// With no hit yet.
Staging outline_of(const listen::Listening& whole, const Score& score) {
    const auto frame_of = [&](int chord) { return score.frame_at(whole.chords[chord].seconds); };
    Staging staging{.music_start_seconds = score.music_start_seconds,
                    .last_note_frame = score.last_note_frame,
                    .climax_frame = frame_of(whole.arc.climax_chord)};
    for (const listen::Phrase& phrase : whole.phrases)
        staging.phrases.push_back(
            {frame_of(phrase.first_chord), phrase.section, phrase.echo_of.value_or(count_of(staging.phrases))});
    for (const listen::Section& section : whole.sections)
        staging.sections.push_back({staging.phrases[section.first_phrase].frame, section.label});
    return staging;
}

void stage_own_choice(Staging& staging, const Candidates& candidates, const Brief& brief) {
    const Settings& settings = brief.settings;
    const bool on_tune = follows_the_tune(settings);
    const auto hit_on = [&](const std::vector<int>& indices) {
        staging.hits = hits_on(candidates, indices);
        if (on_tune) even_out_echoes(staging, brief.tuning);
    };
    const std::vector<int> chosen =
        on_tune ? choose_lead(candidates, settings, brief.tuning) : choose_at_rate(candidates, {}, settings);
    staging.hits = hits_on(candidates, chosen);
    staging.passages = passages_of(staging, brief.tuning);
    hit_on(chosen);
    const auto choose_leaps = [&] {
        if (!on_tune) return;
        hit_on(chosen);
        hit_on(without_leapt_notes(chosen, staging, brief));
    };
    // Laying it out shows what there is no room for. What takes its place has other crests.
    const auto rehearse = [&] {
        if (settings.riders > 1) return;
        choose_leaps();
        guide_for(staging, {.path = {Vec2{}}}, {}, settings, brief.tuning, choose_leaps);
    };
    place_figures(staging, brief);
    if (on_tune) rehearse();
    place_set_pieces(staging, brief);
    rehearse();
    // The hits that a set piece passes over are made up for elsewhere.
    if (!on_tune) staging.hits = hits_on(candidates, choose_at_rate(candidates, staging.placements, settings));
    if (settings.on_notes == OnNotes::both) add_takeoffs(staging, candidates, settings, brief.tuning);
    if (settings.on_notes == OnNotes::takeoffs) turn_hits_into_takeoffs(staging, settings);
}

/// What the cue sheet leaves whole of the planner's own staging stays as it was.
void stage_draft(Staging& staging, Draft draft, const Candidates& candidates, const Brief& brief) {
    std::vector<Placement> own = std::exchange(staging.placements, {});
    std::vector<Placement> figures;
    std::vector<Placement> pieces;
    for (Placement& placement : own) {
        const auto is_it = [&](const Request& request) {
            return request.kind == placement.kind && request.frame == placement.marks.front();
        };
        const bool fills_passage = figure_for(placement.kind).fills_passage;
        if (!draft.leaves_whole(placement) || (!fills_passage && std::erase_if(draft.requests, is_it) == 0)) continue;
        draft.add_passed_hits(placement, staging.hits, candidates);
        placement.asked = !fills_passage;
        (fills_passage ? figures : pieces).push_back(placement);
    }
    std::erase_if(staging.understudies, [&](const Placement& understudy) { return !draft.leaves_whole(understudy); });
    staging.hits = draft.hits();
    if (follows_the_tune(brief.settings)) even_out_echoes(staging, brief.tuning);
    staging.refused = std::move(draft.refused);
    staging.placements = std::move(pieces);
    place_requests(staging, draft.requests, brief);
    restore_figures(staging, figures);
    place_takeoffs(staging, draft.takeoffs);
}

/// Whether another figure of the understudy's kind is next to any hearing of the form that it would replace.
bool lies_beside(const std::vector<Placement>& placements, std::uint64_t form, const Placement& understudy) {
    const auto repeats = [&](const Placement& hearing, const Placement& near) {
        return hearing.form == form && near.kind == understudy.kind && near.form != understudy.form;
    };
    const auto either = [&](const Placement& a, const Placement& b) { return repeats(a, b) || repeats(b, a); };
    return std::ranges::adjacent_find(placements, either) != placements.end();
}

void share_quick_hops(std::vector<Staging>& stagings) {
    constexpr int quick_frames = 8;
    std::vector<Span> hops;
    for (const Staging& staging : stagings) {
        for (std::size_t i = 1; i < staging.hits.size(); ++i) {
            const Span hop{staging.hits[i - 1].frame, staging.hits[i].frame};
            if (hop.frames() <= quick_frames && hop.last <= staging.last_note_frame) hops.push_back(hop);
        }
    }
    for (Staging& staging : stagings) staging.quick_hops = hops;
}

}  // namespace

int first_hit_from(const Hits& hits, int frame) {
    return static_cast<int>(std::ranges::lower_bound(hits, frame, {}, &Hit::frame) - hits.begin());
}

Hits Staging::hits_to_ride() const {
    std::vector<bool> passed(hits.size());
    for (const Placement& placement : placements) {
        for (const Span rest : placement.rests)
            std::fill(passed.begin() + first_hit_from(hits, rest.first + 1),
                      passed.begin() + first_hit_from(hits, rest.last), true);
    }
    Hits ridden;
    double passed_semitones = 0;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        passed_semitones += hits[i].step_semitones;
        if (passed[i]) continue;
        ridden.emplace_back(hits[i]).step_semitones = std::exchange(passed_semitones, 0);
    }
    return ridden;
}

void Staging::ease(const std::vector<int>& places, int most_easings) {
    std::set<std::pair<int, int>> given_up;
    std::set<std::pair<std::uint64_t, std::uint64_t>> replacements;  // Of one form by another.
    for (const int place : places) {
        Placement& placement = placements[place];
        if (placement.easings++ < most_easings) continue;
        given_up.emplace(placement.marks.front(), placement.partner_frame);
        given_up.emplace(placement.partner_frame, placement.marks.front());
        const auto stands_in = [&](const Placement& other) { return other.marks.front() == placement.marks.front(); };
        const auto is_fresh = [&](const Placement& other) {
            return stands_in(other) && !lies_beside(placements, placement.form, other);
        };
        const auto is_as_echo = [&](const Placement& other) {
            return stands_in(other) && replacements.contains({placement.form, other.form});
        };
        auto understudy = std::ranges::find_if(understudies, is_as_echo);
        if (understudy == understudies.end()) understudy = std::ranges::find_if(understudies, is_fresh);
        if (understudy == understudies.end()) understudy = std::ranges::find_if(understudies, stands_in);
        const bool replaced = figure_for(placement.kind).fills_passage && understudy != understudies.end();
        if (replaced) replacements.emplace(placement.form, understudy->form);
        placement = replaced ? *understudy : Placement{};
        if (replaced) understudies.erase(understudy);
    }
    std::erase_if(placements, [&](const Placement& placement) {
        return placement.marks.empty() ||
               (placement.partner_frame >= 0 && given_up.contains({placement.marks.front(), placement.partner_frame}));
    });
    // A take-off may have been into a flight over hits that are now to be made.
    const Hits ridden = hits_to_ride();
    for (std::size_t i = 0; i + 1 < ridden.size(); ++i) {
        if (ridden[i].takeoff && ridden[i].takeoff->frame + 7 > ridden[i + 1].frame)
            hits[first_hit_from(hits, ridden[i].frame)].takeoff.reset();
    }
}

Result<std::vector<Staging>> stage_song(const Song& song, const Settings& settings, const Tuning& tuning,
                                        const std::optional<std::vector<DraftCue>>& draft) {
    const Result<Score> score = Score::of(song, settings);
    if (!score) return score.error();
    if (const auto fault = draft ? fault_in(*draft, song, settings) : std::nullopt) return *fault;
    const listen::Listening whole = listen::listen_to(score->notes, song);
    const std::vector<std::vector<Note>> voices =
        settings.riders > 1 ? split_into_voices(score->notes, settings.riders) : std::vector<std::vector<Note>>{};
    std::vector<Staging> stagings(settings.riders, outline_of(whole, *score));
    for (int rider = 0; rider < settings.riders; ++rider) {
        const Candidates candidates = voices.empty()
                                          ? candidates_in(whole, whole, *score)
                                          : candidates_in(listen::listen_to(voices[rider], song), whole, *score);
        const Brief brief{.settings = settings, .tuning = tuning, .rider = rider};
        stage_own_choice(stagings[rider], candidates, brief);
        if (!draft) continue;
        Draft own(*draft, rider, candidates, *score, settings);
        if (own.hits().empty())
            return Error{fmt::format("the cues give rider {} no landing within the music", rider + 1)};
        stage_draft(stagings[rider], std::move(own), candidates, brief);
    }
    if (settings.riders > 1) share_quick_hops(stagings);
    return stagings;
}

Result<Staging> stage_solo(const Song& song, Settings settings) {
    settings.riders = 1;
    Result<std::vector<Staging>> stagings = stage_song(song, settings);
    if (!stagings) return stagings.error();
    return std::move(stagings->front());
}

}  // namespace sledsong::stage
