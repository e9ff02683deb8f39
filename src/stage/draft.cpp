#include "stage/draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "stage/figures/figure.hpp"

namespace sledsong::stage {
namespace {

constexpr int earliest_hit_frame = 45;
constexpr int closest_hit_frames = 4;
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

/// The chord on the entry's frame, or else one made after the next.
Candidate candidate_for(const Entry& entry, const Candidates& candidates) {
    Candidate candidate = candidates[std::min(first_candidate_from(candidates, entry.frame), count_of(candidates) - 1)];
    if (candidate.hit.frame != entry.frame) {
        candidate.hit.frame = candidate.hit.echo_frame = entry.frame;
        candidate.hit.note_seconds = entry.cue.seconds;
    }
    return candidate;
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
    constexpr double longest_tail_seconds = 30;
    const double end_seconds = song.notes.back().onset_seconds;
    for (const DraftCue& cue : cues) {
        if (!(cue.seconds >= 0 && cue.seconds <= end_seconds + longest_tail_seconds)) {
            return Error{fmt::format("a cue at {:.3f} s is outside the song, whose last note is at {:.3f} s",
                                     cue.seconds, end_seconds)};
        }
        if (cue.rider < 0 || cue.rider >= settings.riders) {
            return Error{fmt::format("a cue at {:.3f} s is for rider {}, but --riders is {}", cue.seconds,
                                     cue.rider + 1, settings.riders)};
        }
        if (is_set_piece(cue.kind))
            return Error{fmt::format("a cue at {:.3f} s is neither a landing nor a take-off", cue.seconds)};
    }
    return std::nullopt;
}

Draft::Draft(std::span<const DraftCue> cues, int rider, const Candidates& candidates, const Score& score, const Settings& settings) {
    int last_hit_frame = earliest_hit_frame - closest_hit_frames;
    int last_takeoff_frame = last_hit_frame;
    for (const Entry& entry : entries_in(cues, rider, score, settings)) {
        const bool leaves = entry.cue.kind == CueKind::takeoff;
        int& last_frame = leaves ? last_takeoff_frame : last_hit_frame;
        const bool repeats = entry.frame == last_frame && last_frame >= earliest_hit_frame;
        if (!repeats && entry.frame < last_frame + closest_hit_frames) {
            refused.push_back({.kind = entry.cue.kind, .frame = std::max(entry.frame, 0)});
            continue;
        }
        if (entry.cue.move && !leaves) requests.push_back({*entry.cue.move, entry.frame});
        if (repeats) continue;
        last_frame = entry.frame;
        const Candidate chord = candidate_for(entry, candidates);
        if (leaves) {
            takeoffs.push_back({entry.frame, chord.hit.pitch, entry.cue.seconds});
        } else {
            asked_[entry.frame] = {chord, entry.cue.strength};
        }
    }
}

bool Draft::leaves_whole(const Placement& placement) const {
    const Span span = placement.span();
    if (figure_for(placement.kind).is_ground) return !asked_.empty() && asked_.begin()->first <= span.first && asked_.rbegin()->first >= span.last;
    const auto is_hit = [&](int frame) { return asked_.contains(frame); };
    const auto is_clear = [&](Span rest) { return is_hit(rest.first) && asked_.upper_bound(rest.first)->first == rest.last; };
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
        if (std::abs(strength - hit.strength) > snap_strength) hit.strength = strength;
    }
    return hits;
}

}  // namespace sledsong::stage
