#include "stage/direct/director.hpp"

#include <algorithm>

#include "settings/values.hpp"
#include "stage/direct/changes.hpp"
#include "stage/direct/clearing.hpp"
#include "stage/direct/climax.hpp"
#include "stage/direct/hit_edits.hpp"
#include "stage/direct/requests.hpp"
#include "stage/direct/restaging.hpp"
#include "stage/figures/figure.hpp"
#include "stage/shaft.hpp"
#include "stage/takeoffs.hpp"
#include "text/numbers.hpp"

namespace sledsong::stage {
namespace {

using directions::Verb;
using directions::Word;

const Word& word_of(const Direction& direction) { return *directions::find_word(direction.word); }

bool is_mood(const Word& word) { return word.verb == Verb::calm || word.verb == Verb::wild; }

bool overrules(const Direction& later, const Direction& earlier) {
    if (later.from_seconds != earlier.from_seconds) return false;
    const Word& word = word_of(earlier);
    const bool same_matter = is_mood(word)
                                 ? is_mood(word_of(later))
                                 : later.word == earlier.word && word.needs_value() && word.verb != Verb::text;
    const bool outlasts = later.to_seconds ? earlier.to_seconds && *later.to_seconds >= *earlier.to_seconds
                                           : !earlier.to_seconds || !is_mood(word);
    return same_matter && outlasts && (later.word != earlier.word || later.value != earlier.value);
}

/// After a turn more or fewer he would ride all that follows backwards, under his own track. Returns where it is
/// mended.
int turn_him_back(Staging& staging, int frame, const Brief& usual, int first_frame) {
    constexpr int soon_frames = 4 * frames_per_second;
    constexpr int latest_frames = 12 * frames_per_second;
    const auto is_next_turn = [&](const Placement& placement) {
        const Figure& figure = figure_for(placement.kind);
        return figure.turns_back && !figure.fills_passage && !placement.asked &&
               Span{frame, frame + latest_frames}.holds(placement.marks.front());
    };
    if (const auto turn = std::ranges::find_if(staging.placements, is_next_turn); turn != staging.placements.end()) {
        const Span span = turn->span();
        clear(staging, span, usual, [&](const Placement& placement) {
            return is_next_turn(placement) && placement.marks.front() == span.first;
        });
        return span.last;
    }
    // Making room for it may take out turns of its own, so it is tried on a copy.
    for (int from = frame + soon_frames; from < frame + 3 * latest_frames; from += soon_frames) {
        Staging tried = staging;
        const Brief brief{settings_at(from, staging.changes, usual.settings), usual.tuning, usual.rider};
        const Request turn{.kind = CueKind::turnaround,
                           .frame = from,
                           .until_frame = from + soon_frames,
                           .leeway_frames = 1,
                           .asked = false};
        if (ask_for(tried, turn, {}, brief, first_frame) ||
            (turns_from(first_frame, tried) - turns_from(first_frame, staging)) % 2 == 0)
            continue;
        staging = std::move(tried);
        return from + 2 * soon_frames;
    }
    return frame;
}

}  // namespace

Director::Director(const Material& material, const Tuning& tuning, std::span<const Direction> directions,
                   bool has_sheet)
    : material_(&material),
      tuning_(&tuning),
      directions_(directions.begin(), directions.end()),
      has_sheet_(has_sheet),
      causes_(directions.size()) {
    // A hit can be added, and the picture changed, while the last chord rings.
    constexpr int ringing_frames = 3 * frames_per_second;
    const Score& score = material.score;
    const int last_frame = score.frame_at(score.notes.back().onset_seconds);
    for (int i = 0; i < count_of(directions); ++i) {
        const Direction& direction = directions[i];
        const Word& word = word_of(direction);
        const bool lasts =
            word.verb == Verb::new_take || (word.needs_value() && word.verb != Verb::text) || is_mood(word);
        const bool rings = word.verb == Verb::land || !word.changes_the_ride();
        const int first = score.frame_at(direction.from_seconds);
        const int last = direction.to_seconds ? score.frame_at(*direction.to_seconds) : lasts ? all_time.last : first;
        if (first > last_frame + (rings ? ringing_frames : 0) ||
            last < (word.verb == Verb::land ? earliest_hit_frame : 0))
            causes_[i] = Cause::outside_music;
        if (std::ranges::any_of(directions.subspan(i + 1),
                                [&](const Direction& later) { return overrules(later, direction); }))
            causes_[i] = Cause::overruled;
    }
    known_causes_ = causes_;
    skip_to_next_order();
}

bool Director::take_over_from(const Director& other) {
    const int count = other.given_count_;
    if (count > count_of(directions_)) return false;
    for (int i = 0; i < count; ++i) {
        Direction own = directions_[i];
        own.line = other.directions_[i].line;
        if (own != other.directions_[i] || known_causes_[i] != other.known_causes_[i]) return false;
    }
    std::copy_n(other.causes_.begin(), count, causes_.begin());
    next_ = given_count_ = count;
    skip_to_next_order();
    return true;
}

void Director::skip_to_next_order() {
    while (next_ < count_of(directions_) && (causes_[next_] || !word_of(directions_[next_]).changes_the_ride()))
        ++next_;
}

std::optional<int> Director::next_frame() const {
    if (next_ == count_of(directions_)) return std::nullopt;
    return material_->score.frame_at(directions_[next_].from_seconds);
}

int Director::pass_on() {
    const int given = next_;
    given_count_ = ++next_;
    skip_to_next_order();
    return given;
}

/// Without an end, a mood lasts for its section, and a setting for the rest of the ride.
Span Director::span_of(const Direction& direction, const Word& word, const Staging& staging) const {
    constexpr int shortest_mood_frames = 8 * frames_per_second;
    constexpr int note_frames = 5;
    const int first = material_->score.frame_at(direction.from_seconds);
    const int end = staging.hits.back().frame + Wishes::run_out_frames;
    if (direction.to_seconds) return {first, std::min(material_->score.frame_at(*direction.to_seconds), end)};
    if (word.verb == Verb::rest) return {first - note_frames, first + note_frames};
    if (is_mood(word)) {
        const auto next =
            std::ranges::lower_bound(staging.sections, std::max(first, 0) + shortest_mood_frames, {}, &Section::frame);
        return {first, next == staging.sections.end() ? end : next->frame};
    }
    return {first,
            word.verb == Verb::new_take || word.verb == Verb::preset || word.verb == Verb::setting ? end : first};
}

/// A time that was typed to a tenth of a second may well mean a note.
Hit Director::hit_for(const Direction& direction, int rider) const {
    constexpr double snap_seconds = 0.03;
    const Candidates& chords = material_->voices[rider];
    const auto near = std::ranges::lower_bound(chords, direction.from_seconds - snap_seconds, {},
                                               [](const Candidate& chord) { return chord.hit.note_seconds; });
    if (near != chords.end() && near->hit.note_seconds <= direction.from_seconds + snap_seconds) return near->hit;
    return candidate_on(material_->score.frame_at(direction.from_seconds), direction.from_seconds, chords).hit;
}

std::optional<Cause> Director::change(Staging& staging, Span span, const Word& word, int rider) const {
    const Change usual{.settings = material_->settings, .manner = {.keeps_notes = has_sheet_}};
    std::vector<Change> changes = staging.changes;
    const std::size_t first = split_changes_at(span.first, changes, usual);
    const std::size_t end = split_changes_at(span.last, changes, usual);
    const std::vector<Change> before = changes;
    std::vector<Candidates> chords;
    for (std::size_t i = first; i < end; ++i) {
        const Settings& was = before[i].settings;
        const Settings& now = (changes[i] = changed_by(directions_[next_], word, before[i])).settings;
        if (has_sheet_ && differ_in_notes(was, now)) return Cause::notes_are_given;
        if (now.riders > 1 && (was.parts != now.parts || may_boost_pads(was) != may_boost_pads(now)))
            return Cause::needs_solo;
        if (differ_in_notes(was, now)) changes[i].manner.keeps_notes = false;
        Result<Candidates> own =
            now.parts == usual.settings.parts ? material_->voices[rider] : material_->candidates_of(now.parts);
        if (!own) return Cause::no_such_parts;
        chords.push_back(*std::move(own));
    }
    staging.changes = changes;
    if (is_mood(word)) set_mood(staging, span, changes[first].manner.mood);
    for (std::size_t i = first; i < end; ++i) {
        const Change& now = changes[i];
        if (!is_mood(word) && !differ_in_notes(before[i].settings, now.settings) &&
            !differ_in_figures(before[i].settings, now.settings))
            continue;
        restage(staging, {now.frame, std::min(changes[i + 1].frame, staging.hits.back().frame)}, now, chords[i - first],
                {now.settings, *tuning_, rider, now.manner});
    }
    return std::nullopt;
}

std::optional<Cause> Director::obey(Staging& staging, Span span, const Candidates& chords, const Brief& brief,
                                    int first_frame) const {
    constexpr int leeway_frames = 5 * frames_per_second / 2;
    const Direction& direction = directions_[next_];
    const Word& word = word_of(direction);
    if (word.verb == Verb::land)
        return brief.rider == 0 ? add_hit(staging, hit_for(direction, 0), brief, first_frame) : std::nullopt;
    if (word.verb == Verb::climax) return move_climax(staging, span, next_, chords, brief, first_frame);
    if (word.verb == Verb::rest) {
        if (!brief.is_conductor()) add_rest(staging, span, brief);
        return std::nullopt;
    }
    if (word.verb != Verb::figure) return span.frames() > 0 ? change(staging, span, word, brief.rider) : std::nullopt;
    return ask_for(staging,
                   {.kind = word.kind,
                    .frame = std::max(span.first, staging.hits.front().frame),
                    .until_frame = direction.to_seconds ? std::optional(span.last) : std::nullopt,
                    .leeway_frames = leeway_frames,
                    .size = direction.value.empty() ? 1 : text::number_in(direction.value),
                    .direction = next_},
                   chords, brief, first_frame);
}

Span Director::give_next(Staging& staging, int rider, int first_frame) {
    constexpr int aftermath_frames = 15 * frames_per_second;
    const Word& word = word_of(directions_[next_]);
    Span span = span_of(directions_[next_], word, staging);
    span.first = std::max(span.first, first_frame + 1);
    span.last = std::max(span.last, span.first);
    const Settings settings = settings_at(span.first, staging.changes, material_->settings);
    const Brief brief{settings, *tuning_, rider};
    // An ensemble's ground is the conductor's, and the rest are each rider's own.
    const bool is_figure = word.verb == Verb::figure;
    if (is_figure && settings.riders > 1 && figure_for(word.kind).is_ground != brief.is_conductor()) return {};
    const Candidates none;
    const Candidates& chords = has_sheet_ ? none : material_->voices[rider];
    const int turns = turns_from(first_frame, staging);
    const std::optional<Cause> cause = obey(staging, span, chords, brief, first_frame);
    if (rider == 0 || (brief.is_conductor() && is_figure)) causes_[next_] = cause;

    int end = span.last;
    for (const Placement& placement : staging.placements)
        end = std::max(end, placement.direction == next_ ? placement.marks.back() : 0);
    if (keeps_to_a_shaft(settings)) {
        // Whatever has taken a turn out leaves a leg that is too wide.
        const Span near{first_frame + frames_per_second, end + aftermath_frames / 3};
        if (!has_sheet_ && turns_from(first_frame, staging) < turns) turn_at_walls(staging, chords, brief, near);
    } else if ((turns_from(first_frame, staging) - turns) % 2 != 0) {
        end = turn_him_back(staging, end, {material_->settings, *tuning_, rider}, first_frame);
    }
    drop_unfit_takeoffs(staging, material_->settings, *tuning_, {first_frame, end + aftermath_frames});
    return {first_frame, end};
}

void Director::give_up_to(int frame, std::span<Staging> stagings) {
    for (std::optional<int> next = next_frame(); next && *next <= frame; next = next_frame()) {
        for (int rider = 0; rider < count_of(stagings); ++rider)
            give_next(stagings[rider], rider, std::max(0, *next - notice_frames));
        pass_on();
    }
}

std::optional<Cause> Director::cause_of_missing(int direction, std::span<const Staging> stagings,
                                                const std::vector<Cue>* met) const {
    const Word& word = word_of(directions_[direction]);
    const Staging& staging =
        word.verb == Verb::figure && figure_for(word.kind).is_ground ? stagings.back() : stagings.front();
    const auto is_met = [&](const Cue& wanted) {
        return met == nullptr || std::ranges::any_of(*met, [&](const Cue& cue) {
                   return cue.rider == 0 && cue.frame == wanted.frame &&
                          (cue.kind == wanted.kind || (is_hit(cue.kind) && is_hit(wanted.kind)));
               });
    };
    if (word.verb == Verb::land)
        return is_met({.frame = hit_for(directions_[direction], 0).frame}) ? std::nullopt
                                                                           : std::optional(Cause::no_way);
    if (const auto gone = std::ranges::find(staging.refused, direction, &Refusal::direction);
        gone != staging.refused.end())
        return gone->cause;
    const auto own = std::ranges::find(staging.placements, direction, &Placement::direction);
    return own == staging.placements.end() || is_met(own->cue()) ? std::nullopt : std::optional(Cause::too_slight);
}

std::vector<UnmetDirection> Director::unmet(std::span<const Staging> stagings, const std::vector<Cue>* met) const {
    std::vector<UnmetDirection> all;
    for (int i = 0; i < count_of(directions_); ++i) {
        const std::optional<Cause> cause = causes_[i] ? causes_[i] : cause_of_missing(i, stagings, met);
        if (cause)
            all.push_back({directions_[i], std::string(text_of(*cause).cause), std::string(text_of(*cause).help)});
    }
    return all;
}

}  // namespace sledsong::stage
