#include "stage/guide/guide.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "stage/figures/figure.hpp"
#include "stage/guide/clashes.hpp"
#include "stage/guide/layout.hpp"
#include "stage/guide/rehearsal.hpp"
#include "stage/guide/steps.hpp"

namespace sledsong::stage {
namespace {

constexpr int most_mendings = 7;
constexpr int most_drafts = 8;

Guide laid_out(Wishes& wishes, const Outset& outset) {
    Guide guide = nearest_guide(wishes, outset);
    for (int round = 0; round < most_mendings; ++round) {
        const bool closed = close_loops(wishes, guide, outset);
        if (!keep_under(wishes, guide, outset) && !closed) break;
        guide = nearest_guide(wishes, outset);
    }
    return guide;
}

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
void add_echoes(std::set<int, std::greater<>>& culprits, Staging& staging, Span within) {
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

}  // namespace

Guide guide_for(Staging& staging, const Outset& outset, const Lane& lane, const Settings& settings,
                const Tuning& tuning, const std::function<void()>& after_easing) {
    for (int draft = 1;; ++draft) {
        Wishes wishes = wishes_for(staging, settings, tuning, lane);
        Guide guide = settings.riders == 1 ? laid_out(wishes, outset) : nearest_guide(wishes, outset);
        std::set<int, std::greater<>> culprits;
        std::vector<Span> clashes = settings.riders == 1 ? clashes_in(guide, wishes) : std::vector<Span>{};
        for (const int frame : guide.strays) clashes.push_back({frame, frame});
        for (const Span clash : clashes) {
            if (const auto culprit = culprit_of(clash, staging, count_of(outset.path))) culprits.insert(*culprit);
        }
        for (const int place : figures_lost_in(guide, staging, outset.unrehearsed)) {
            staging.placements[place].easings = 1;
            culprits.insert(place);
        }
        add_echoes(culprits, staging,
                   {std::max(count_of(outset.path), outset.unrehearsed.first), outset.unrehearsed.last});
        if (culprits.empty() || draft == most_drafts) return guide;
        for (const Placement& gone : staging.ease({culprits.begin(), culprits.end()}, 1)) {
            if (gone.asked) staging.refused.push_back({gone.cue(), Cause::own_track, gone.direction});
        }
        if (after_easing) after_easing();
    }
}

}  // namespace sledsong::stage
