#include "cues/draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "cues/takeoffs.hpp"

namespace sledsong::cues {
namespace {

constexpr int earliest_landing_frame = 45;
constexpr int closest_landing_frames = 4;
/// What was rounded for a file still means its note, and that note's strength.
constexpr double snap_seconds = 0.002;
constexpr double snap_strength = 0.0051;

int frame_for(double seconds, const Score& score) {
    const auto note = std::ranges::lower_bound(score.notes(), seconds - snap_seconds, {}, &Note::onset_seconds);
    const bool snaps = note != score.notes().end() && note->onset_seconds < seconds + snap_seconds;
    return score.frame_at(snaps ? note->onset_seconds : seconds);
}

const Chord& chord_near(const Chords& chords, int frame) {
    return chords[std::min(first_chord_from(chords, frame), count_of(chords) - 1)];
}

}  // namespace

std::vector<DraftCue> draft_of(const CueSheet& sheet, int rider) {
    std::vector<DraftCue> cues;
    const auto add_landing = [&](int index, std::optional<CueKind> move) {
        const Landing& landing = sheet.landings[index];
        if (landing.on_note) cues.push_back({landing.note_seconds, CueKind::landing, rider, landing.strength, move});
    };
    const auto add_takeoff = [&](const std::optional<Takeoff>& takeoff) {
        if (takeoff) cues.push_back({takeoff->note_seconds, CueKind::takeoff, rider});
    };
    auto piece = sheet.set_pieces.begin();
    for (int i = 0; i < count_of(sheet.landings);) {
        if (piece == sheet.set_pieces.end() || piece->first != i) {
            add_landing(i, std::nullopt);
            add_takeoff(sheet.landings[i++].takeoff);
            continue;
        }
        add_landing(i, piece->kind);
        add_takeoff(piece->takeoff);
        for (const int via : piece->via) add_landing(via, std::nullopt);
        i = piece++->last;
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

std::vector<DraftCue> cues_to_follow(const std::vector<DraftCue>& cues, int rider, const Settings& settings) {
    std::vector<DraftCue> own;
    std::ranges::copy_if(cues, std::back_inserter(own), [&](const DraftCue& cue) {
        return cue.rider == rider && cue.seconds + snap_seconds >= settings.from_seconds.value_or(0) &&
               cue.seconds - snap_seconds <= settings.to_seconds.value_or(cue.seconds);
    });
    return own;
}

Draft::Draft(std::span<const DraftCue> cues, const Score& score) {
    std::vector<Entry> entries;
    for (const DraftCue& cue : cues) entries.push_back({frame_for(cue.seconds, score), cue});
    std::ranges::stable_sort(entries, {}, &Entry::frame);
    for (const Entry& entry : entries) {
        std::vector<Entry>& list = entry.cue.kind == CueKind::takeoff ? takeoffs_ : landings_;
        if (!list.empty() && list.back().frame == entry.frame) {
            if (entry.cue.move) list.back().cue.move = entry.cue.move;
        } else if (entry.frame < (list.empty() ? earliest_landing_frame : list.back().frame + closest_landing_frames)) {
            refused_.push_back({.kind = entry.cue.kind, .frame = std::max(entry.frame, 0)});
        } else {
            list.push_back(entry);
        }
    }
}

void Draft::add_chords(Chords& chords) const {
    Chords added;
    for (const Entry& entry : landings_) {
        Chord chord = chord_near(chords, entry.frame);
        if (chord.frame == entry.frame) continue;
        chord.frame = entry.frame;
        chord.seconds = entry.cue.seconds;
        added.push_back(chord);
    }
    chords.insert(chords.end(), added.begin(), added.end());
    std::ranges::stable_sort(chords, {}, &Chord::frame);
}

Choice Draft::choose(const Form& form, const Choice& own) {
    std::vector<int> asked;
    asked.reserve(landings_.size());
    for (const Entry& entry : landings_) asked.push_back(first_chord_from(form.chords, entry.frame));
    std::set<int> chosen(asked.begin(), asked.end());
    const auto has_room = [&](int chord) {
        const auto near =
            chosen.lower_bound(first_chord_from(form.chords, form.chords[chord].frame - closest_landing_frames + 1));
        return near == chosen.end() || *near == chord ||
               form.chords[*near].frame >= form.chords[chord].frame + closest_landing_frames;
    };

    Choice choice;
    bool backwards = false;
    for (std::size_t i = 0; i < asked.size(); ++i) {
        const std::optional<CueKind> move = landings_[i].cue.move;
        if (!move) continue;
        const auto same =
            std::ranges::lower_bound(own.places, asked[i], {}, [](const Place& place) { return place.chords.front(); });
        const bool kept = same != own.places.end() && same->kind == *move && same->chords.front() == asked[i] &&
                          std::ranges::equal(same->chords, std::span(asked).subspan(
                                                               i, std::min(same->chords.size(), asked.size() - i)));
        std::optional<Place> place = kept ? *same : places::asked_for(form, *move, std::span(asked).subspan(i));
        const bool turns = *move == CueKind::turnaround || *move == CueKind::wall;
        const bool overlaps = !choice.places.empty() && choice.places.back().chords.back() > asked[i];
        if (!place || overlaps || (turns && form.settings.riders > 1) ||
            !std::ranges::all_of(place->chords, has_room)) {
            refused_.push_back({.kind = *move, .frame = landings_[i].frame, .end_frame = landings_[i].frame});
            continue;
        }
        if (turns) place->backwards = backwards = !backwards;
        chosen.insert(place->chords.begin(), place->chords.end());
        if (kept) {
            // The planner's own landings within it are there to fall back on.
            chosen.insert(std::ranges::lower_bound(own.landings, place->chords.front()),
                          std::ranges::lower_bound(own.landings, place->chords.back()));
        }
        choice.places.push_back(*std::move(place));
    }
    choice.landings.assign(chosen.begin(), chosen.end());
    return choice;
}

void Draft::finish(CueSheet& sheet, const Chords& chords, const Settings& settings) const {
    for (const Entry& entry : landings_) {
        Landing& landing = *std::ranges::lower_bound(sheet.landings, entry.frame, {}, &Landing::frame);
        const double strength = std::clamp(entry.cue.strength.value_or(landing.strength), 0.0, 1.0);
        if (std::abs(strength - landing.strength) > snap_strength) landing.strength = strength;
    }
    std::vector<Takeoff> takeoffs;
    takeoffs.reserve(takeoffs_.size());
    for (const Entry& entry : takeoffs_)
        takeoffs.push_back({entry.frame, chord_near(chords, entry.frame).pitch, entry.cue.seconds});
    sheet.refused = refused_;
    place_takeoffs(sheet, takeoffs, settings);
}

}  // namespace sledsong::cues
