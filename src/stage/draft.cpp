#include "stage/draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "stage/casting.hpp"
#include "stage/direct/requests.hpp"
#include "stage/figures/figure.hpp"
#include "stage/passages.hpp"
#include "stage/takeoffs.hpp"

namespace sledsong::stage {
namespace {

/// What was rounded for a file still means its note, and that note's strength.
constexpr double snap_seconds = 0.002;
constexpr double snap_strength = 0.0051;

struct Entry {
    int frame = 0;
    DraftCue cue;
};

/// The rider's own, within the excerpt and in order.
std::vector<Entry> entries_in(std::span<const DraftCue> cues, int rider, const Score& score, const Settings& settings) {
    std::vector<Entry> entries;
    for (const DraftCue& cue : cues) {
        if (cue.rider != rider || cue.seconds + snap_seconds < settings.from_seconds.value_or(0) ||
            cue.seconds - snap_seconds > settings.to_seconds.value_or(cue.seconds))
            continue;
        const auto note = std::ranges::lower_bound(score.notes, cue.seconds - snap_seconds, {}, &Note::onset_seconds);
        const bool snaps = note != score.notes.end() && note->onset_seconds < cue.seconds + snap_seconds;
        entries.push_back({score.frame_at(snaps ? note->onset_seconds : cue.seconds), cue});
    }
    std::ranges::stable_sort(entries, {}, &Entry::frame);
    return entries;
}

/// One rider's cue sheet.
class Draft {
public:
    Draft(const std::vector<Entry>& entries, const Candidates& candidates);

    /// Whether it has the hits that the placement hangs on, and none that it passes over.
    bool leaves_whole(const Placement& placement) const;

    /// Adds the planner's own hits within a placement's rests, to fall back on.
    void add_passed_hits(const Placement& placement, const Hits& own, const Candidates& candidates);

    Hits hits() const;

    std::vector<Request> requests;
    std::vector<Takeoff> takeoffs;
    std::vector<Refusal> refused;  ///< What no ride could do.
    std::vector<Cue> cues;         ///< The hits and take-offs that remain.

private:
    struct Asked {
        Candidate chord;
        std::optional<double> strength;
    };

    std::map<int, Asked> asked_;  ///< By frame.
};

Draft::Draft(const std::vector<Entry>& entries, const Candidates& candidates) {
    int last_hit_frame = earliest_hit_frame - closest_hit_frames;
    int last_takeoff_frame = last_hit_frame;
    for (const Entry& entry : entries) {
        const bool leaves = entry.cue.kind == CueKind::takeoff;
        int& last_frame = leaves ? last_takeoff_frame : last_hit_frame;
        const bool repeats = entry.frame == last_frame && last_frame >= earliest_hit_frame;
        if (!repeats && entry.frame < last_frame + closest_hit_frames) {
            refused.push_back({{.kind = entry.cue.kind, .frame = std::max(entry.frame, 0)},
                               entry.frame < earliest_hit_frame ? Cause::outside_music : Cause::too_close});
            continue;
        }
        if (entry.cue.move && !leaves) requests.push_back({.kind = *entry.cue.move, .frame = entry.frame});
        if (repeats) continue;
        last_frame = entry.frame;
        const Candidate chord = candidate_on(entry.frame, entry.cue.seconds, candidates);
        cues.push_back({.kind = entry.cue.kind, .frame = entry.frame, .pitch = chord.hit.pitch});
        if (leaves) {
            takeoffs.push_back({entry.frame, chord.hit.pitch, entry.cue.seconds});
        } else {
            asked_[entry.frame] = {chord, entry.cue.strength};
        }
    }
}

bool Draft::leaves_whole(const Placement& placement) const {
    const Span span = placement.span();
    if (figure_for(placement.kind).is_ground)
        return !asked_.empty() && asked_.begin()->first <= span.first && asked_.rbegin()->first >= span.last;
    const auto is_hit = [&](int frame) { return asked_.contains(frame); };
    const auto is_clear = [&](Span rest) {
        return is_hit(rest.first) && asked_.upper_bound(rest.first)->first == rest.last;
    };
    return std::ranges::all_of(placement.marks, is_hit) && std::ranges::all_of(placement.rests, is_clear);
}

void Draft::add_passed_hits(const Placement& placement, const Hits& own, const Candidates& candidates) {
    for (const Span rest : placement.rests) {
        for (int i = first_hit_from(own, rest.first + 1); own[i].frame < rest.last; ++i)
            asked_[own[i].frame] = {candidates[first_candidate_from(candidates, own[i].frame)]};
    }
}

Hits Draft::hits() const {
    Candidates chords;
    std::vector<int> all;
    for (const auto& [frame, asked] : asked_) {
        all.push_back(count_of(chords));
        chords.push_back(asked.chord);
    }
    Hits hits = hits_on(chords, all);
    for (Hit& hit : hits) {
        const double strength = std::clamp(asked_.at(hit.frame).strength.value_or(hit.strength), 0.0, 1.0);
        if (std::abs(strength - hit.strength) <= snap_strength) continue;
        // Whoever softens a cue wants a gentler ride there, and not only a softer jolt.
        hit.strength = strength;
        hit.energy = mixed(hit.energy, strength, 0.6);
        hit.intensity = mixed(hit.intensity, strength, 0.6);
        hit.lift = std::min(1.0, 0.4 + strength);
    }
    return hits;
}

/// A take-off needs a line before it and one after, whether or not the sheet has landings there.
void land_round_takeoffs(Hits& hits, const std::vector<Takeoff>& takeoffs, const Candidates& candidates) {
    constexpr int runway_frames = 22;
    constexpr int flight_frames = 24;
    if (takeoffs.empty()) return;
    const auto landing_on = [&](int frame) { return soft_landing(frame, candidate_on(frame, 0, candidates).hit); };
    const int first = std::max(takeoffs.front().frame - runway_frames, earliest_hit_frame);
    if (hits.empty() || hits.front().frame > takeoffs.front().frame + closest_hit_frames)
        hits.insert(hits.begin(), landing_on(first));
    if (hits.back().frame < takeoffs.back().frame) hits.push_back(landing_on(takeoffs.back().frame + flight_frames));
}

}  // namespace

std::vector<DraftCue> draft_of(const Staging& staging, int rider) {
    const Hits hits = staging.hits_to_ride();
    std::vector<std::optional<CueKind>> moves(hits.size());
    for (const Placement& placement : staging.placements) {
        if (!figure_for(placement.kind).fills_passage)
            moves[first_hit_from(hits, placement.marks.front())] = placement.kind;
    }
    std::vector<DraftCue> cues;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        const Hit& hit = hits[i];
        if (hit.on_note) cues.push_back({hit.note_seconds, CueKind::landing, rider, hit.strength, moves[i]});
        if (hit.takeoff) cues.push_back({hit.takeoff->note_seconds, CueKind::takeoff, rider});
    }
    return cues;
}

std::optional<Error> fault_in(const std::vector<DraftCue>& cues, const Song& song, const Settings& settings) {
    constexpr double longest_ringing_seconds = 30;
    const double end_seconds = song.notes.back().onset_seconds;
    for (const DraftCue& cue : cues) {
        if (!(cue.seconds >= 0 && cue.seconds <= end_seconds + longest_ringing_seconds)) {
            return Error{fmt::format("a cue at {:.3f} s is outside the song, whose last note is at {:.3f} s",
                                     cue.seconds, end_seconds)};
        }
        if (cue.rider < 0 || cue.rider >= settings.riders) {
            return Error{fmt::format("a cue at {:.3f} s is for rider {}, but --riders is {}", cue.seconds,
                                     cue.rider + 1, settings.riders)};
        }
        if (!is_hit(cue.kind) && cue.kind != CueKind::takeoff)
            return Error{fmt::format("a cue at {:.3f} s is neither a landing nor a take-off", cue.seconds)};
    }
    return std::nullopt;
}

bool stage_draft(Staging& staging, std::span<const DraftCue> cues, const Material& material, const Brief& brief) {
    const Candidates& candidates = material.voices[brief.rider];
    Draft draft(entries_in(cues, brief.rider, material.score, brief.settings), candidates);
    if (draft.cues.empty()) return false;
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
    land_round_takeoffs(staging.hits, draft.takeoffs, candidates);
    if (follows_the_tune(brief.settings)) even_out_echoes(staging, brief.tuning);
    staging.refused = std::move(draft.refused);
    staging.sheet_cues = std::move(draft.cues);
    staging.placements = std::move(pieces);
    restore_figures(staging, figures);
    for (const Request& request : draft.requests) {
        if (const std::optional<Cause> cause = ask_for(staging, request, {}, brief, 0))
            staging.refused.push_back(
                {{.kind = request.kind, .frame = request.frame, .end_frame = request.frame}, *cause});
    }
    place_takeoffs(staging, draft.takeoffs);
    return true;
}

}  // namespace sledsong::stage
