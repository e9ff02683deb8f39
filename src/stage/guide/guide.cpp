#include "stage/guide/guide.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "stage/figures/figure.hpp"
#include "stage/guide/piece.hpp"

namespace sledsong::stage {
namespace {

constexpr int most_drafts = 8;

using Culprits = std::set<int, std::greater<>>;

/// The last placement before the clash that takes him back, or at a stray, that is no ground.
std::optional<int> culprit_of(Span clash, const Staging& staging, int first_frame) {
    constexpr int aftermath_frames = 40;
    std::optional<int> culprit;
    for (int i = 0; i < count_of(staging.placements); ++i) {
        const Span span = staging.placements[i].span();
        const Figure& figure = figure_for(staging.placements[i].kind);
        const bool suspect = clash.frames() == 0 ? !figure.is_ground : figure.loops || figure.turns_back;
        if (suspect && span.first >= first_frame && span.first <= clash.last &&
            span.last + aftermath_frames >= clash.first &&
            (!culprit || span.first > staging.placements[*culprit].marks.front()))
            culprit = i;
    }
    return culprit;
}

/// A figure that is given up in one hearing of its music is given up in all, so that they still look alike.
void add_echoes(Culprits& culprits, Staging& staging, Span within) {
    std::set<std::uint64_t> forms;
    for (const int place : culprits) {
        const Placement& placement = staging.placements[place];
        if (figure_for(placement.kind).fills_passage && placement.easings > 0) forms.insert(placement.form);
    }
    for (int place = 0; place < count_of(staging.placements); ++place) {
        Placement& placement = staging.placements[place];
        if (!forms.contains(placement.form) || placement.asked || !within.holds(placement.marks.front())) continue;
        placement.easings = 1;
        culprits.insert(place);
    }
}

/// Only those that begin within the piece. The next will see to the rest.
void add_culprits(const Piece& piece, Span span, Staging& staging, Culprits& culprits) {
    for (const Span clash : piece.clashes) {
        const std::optional<int> culprit = culprit_of(clash, staging, span.first);
        if (culprit && staging.placements[*culprit].marks.front() < span.last) culprits.insert(*culprit);
    }
    for (const int place : piece.lost) {
        staging.placements[place].easings = 1;
        culprits.insert(place);
    }
}

void ease_all(const Culprits& culprits, Staging& staging) {
    for (const Placement& gone : staging.ease({culprits.begin(), culprits.end()}, 1)) {
        if (gone.asked) staging.refused.push_back({gone.cue(), Cause::own_track, gone.direction});
    }
}

/// All of it that easing can change.
std::vector<std::uint64_t> fingerprint_of(const Groundwork& groundwork, const Guide& guide) {
    std::vector<std::uint64_t> numbers{guide.path.size(), guide.steps.back().hand > 0 ? 1U : 0U};
    numbers.push_back(groundwork.seam.value_or(0));
    for (const Hit& hit : groundwork.excerpt.staging.hits) numbers.push_back(hit.frame);
    for (const Placement& placement : groundwork.excerpt.staging.placements) {
        numbers.push_back(placement.form);
        for (const int number : {static_cast<int>(placement.kind), placement.marks.front(), placement.easings})
            numbers.push_back(number);
    }
    return numbers;
}

}  // namespace

Guide guide_from(Outset outset) {
    const Step next{.frame = count_of(outset.path), .hand = outset.hand, .arrival = outset.velocity};
    return {.steps = {next}, .path = std::move(outset.path), .reaches_the_end = false};
}

void lay_piece(Guide& guide, Staging& staging, const Terms& terms) {
    const int frame = count_of(guide.path);
    staging.keep_turns_before(frame);
    for (int draft = 1;; ++draft) {
        const Groundwork groundwork = Groundwork::after(guide, staging, terms.settings);
        const Piece piece = piece_after(guide, groundwork, terms);
        Culprits culprits;
        add_culprits(piece, {frame, groundwork.seam.value_or(all_time.last)}, staging, culprits);
        add_echoes(culprits, staging, {std::max(frame, terms.rehearsed_frame), all_time.last});
        if (culprits.empty() || draft == most_drafts) return append(piece, guide);
        ease_all(culprits, staging);
    }
}

Guide guide_for(Staging& staging, const Outset& outset, const Terms& terms) {
    Guide guide = guide_from(outset);
    while (!guide.reaches_the_end) lay_piece(guide, staging, terms);
    return guide;
}

void rehearse(Staging& staging, const Terms& terms, int until_frame, const std::function<void()>& after_easing) {
    // A piece that went well is not laid again until its own part of the staging changes.
    std::map<std::vector<std::uint64_t>, Piece> sound;
    for (int draft = 1; draft < most_drafts; ++draft) {
        Culprits culprits;
        Guide guide = guide_from({.path = {Vec2{}}});
        while (!guide.reaches_the_end && count_of(guide.path) < until_frame) {
            const Groundwork groundwork = Groundwork::after(guide, staging, terms.settings);
            const auto [known, is_new] = sound.try_emplace(fingerprint_of(groundwork, guide));
            const std::size_t count = culprits.size();
            if (is_new) {
                Piece& piece = known->second = piece_after(guide, groundwork, terms);
                add_culprits(piece, {count_of(guide.path), groundwork.seam.value_or(all_time.last)}, staging, culprits);
                // Only his path is wanted.
                piece.guide.steps = {piece.guide.steps.back()};
                piece.guide.steps.shrink_to_fit();
            }
            append(known->second, guide);
            if (culprits.size() > count) sound.erase(known);
        }
        add_echoes(culprits, staging, all_time);
        if (culprits.empty()) return;
        ease_all(culprits, staging);
        if (after_easing) after_easing();
    }
}

}  // namespace sledsong::stage
