#include "cues/cue_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cues/chords.hpp"
#include "cues/draft.hpp"
#include "cues/metre.hpp"
#include "cues/phrases.hpp"
#include "cues/programme.hpp"
#include "cues/repeats.hpp"
#include "cues/score.hpp"
#include "cues/selection.hpp"
#include "cues/takeoffs.hpp"
#include "cues/targets.hpp"
#include "cues/voices.hpp"
#include "cues/weights.hpp"

namespace sledsong::cues {
namespace {

int landing_on(int chord, const std::vector<int>& chosen) {
    return static_cast<int>(std::ranges::lower_bound(chosen, chord) - chosen.begin());
}

std::vector<Span> spans_of(const Places& places) {
    std::vector<Span> spans;
    for (const Place& place : places) {
        for (std::size_t i = 1; i < place.chords.size(); ++i) spans.push_back({place.chords[i - 1], place.chords[i]});
        spans.back().recovery_frames = recovery_frames(place.kind);
    }
    return spans;
}

SetPiece set_piece_at(const Place& place, const std::vector<int>& chosen) {
    SetPiece piece{.kind = place.kind,
                   .first = landing_on(place.chords.front(), chosen),
                   .last = landing_on(place.chords.back(), chosen),
                   .climax = place.climax,
                   .backwards = place.backwards};
    for (std::size_t i = 1; i + 1 < place.chords.size(); ++i) piece.via.push_back(landing_on(place.chords[i], chosen));
    return piece;
}

/// Points each landing to the first that was made on the same chord of its passage.
void link_echoes(std::vector<Landing>& landings, const std::vector<int>& chosen, const Echoes& echoes) {
    std::vector<std::optional<int>> first_landing(echoes.size());
    for (int i = 0; i < count_of(chosen); ++i) {
        std::optional<int>& first = first_landing[echoes[chosen[i]].value_or(chosen[i])];
        landings[i].echo_of = first;
        if (!first) first = i;
    }
}

/// The ride opens in the same way where his parts come in late: he touches down softly and waits for them.
void open_softly(CueSheet& sheet) {
    for (Landing& landing : sheet.landings) {
        if (landing.echo_of) ++*landing.echo_of;
    }
    for (SetPiece& piece : sheet.set_pieces) {
        ++piece.first;
        ++piece.last;
        for (int& landing : piece.via) ++landing;
    }
    const Landing& entry = sheet.landings.front();
    const Landing soft{.frame = run_up_frames,
                       .on_note = false,
                       .pitch = entry.pitch,
                       .strength = 0,
                       .energy = entry.energy,
                       .melody_semitones = entry.melody_semitones};
    sheet.landings.insert(sheet.landings.begin(), soft);
}

/// For one voice of the whole.
CueSheet sheet_from(const Score& score, const Score& whole, const Song& song, const Settings& settings,
                    std::optional<Draft> draft = {}) {
    Chords chords = find_chords(score);
    if (draft) draft->add_chords(chords);
    const Metre metre = find_metre(chords, song.beats);
    weigh(chords, metre, settings.excitement);
    const Echoes echoes = find_echoes(chords);
    const std::vector<Phrase> phrases = find_phrases(chords, metre, echoes);
    const Form form{chords, metre, echoes, phrases, settings};
    Choice choice{.places = choose_set_pieces(form)};
    choice.landings = select_landings(chords, spans_of(choice.places), echoes, settings);
    if (draft) choice = draft->choose(form, choice);
    const auto& [chosen, places] = choice;
    if (chosen.empty()) return {};

    CueSheet sheet{.music_start_seconds = score.music_start_seconds(),
                   .last_note_frame = score.last_note_frame(),
                   .landings = landings_on(chosen, chords, score, whole)};
    link_echoes(sheet.landings, chosen, echoes);
    for (int i = 0; i < count_of(chosen); ++i) sheet.landings[i].character = phrase_of(phrases, chosen[i]).character;
    for (const Phrase& phrase : phrases) sheet.phrase_frames.push_back(chords[phrase.first].frame);
    for (const Place& place : places) sheet.set_pieces.push_back(set_piece_at(place, chosen));
    if (draft) {
        draft->finish(sheet, chords, settings);
    } else if (settings.on_notes == OnNotes::both) {
        add_takeoffs(sheet, chords, settings);
    } else if (settings.on_notes == OnNotes::takeoffs) {
        turn_landings_into_takeoffs(sheet, settings);
    }
    if (sheet.landings.front().frame > run_up_frames + frames_per_second / 2) open_softly(sheet);
    return sheet;
}

}  // namespace

Result<CueSheet> write_cue_sheet(const Song& song, const Settings& settings) {
    const Result<Score> score = Score::of(song, settings);
    if (!score) return score.error();
    return sheet_from(*score, *score, song, settings);
}

Result<std::vector<CueSheet>> write_cue_sheets(const Song& song, const Settings& settings,
                                               const std::optional<std::vector<DraftCue>>& draft) {
    const Result<Score> score = Score::of(song, settings);
    if (!score) return score.error();
    if (const auto fault = draft ? fault_in(*draft, song, settings) : std::nullopt) return *fault;
    Settings each = settings;
    if (settings.riders > 1) {
        // One who turned back would cross the others' lanes.
        each.set_pieces.set(CueKind::turnaround, false);
        each.set_pieces.set(CueKind::wall, false);
    }
    std::vector<CueSheet> sheets;
    for (std::vector<Note>& voice : split_into_voices(score->notes(), settings.riders)) {
        const int rider = count_of(sheets);
        std::optional<Draft> own;
        if (draft) own.emplace(cues_to_follow(*draft, rider, settings), *score);
        sheets.push_back(sheet_from(score->with_only(std::move(voice)), *score, song, each, std::move(own)));
        if (sheets.back().landings.empty())
            return Error{fmt::format("the cues give rider {} no landing within the music", rider + 1)};
    }
    return sheets;
}

}  // namespace sledsong::cues
