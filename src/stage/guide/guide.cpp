#include "stage/guide/guide.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "stage/figures/figure.hpp"
#include "stage/guide/clashes.hpp"
#include "stage/guide/lanes.hpp"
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

Guide laid_in_lane(Wishes& wishes, const Staging& staging, const Outset& outset, std::span<const Guide> above) {
    const double lane_px = wishes.tuning.lane_px;
    if (!may_boost_pads(wishes.settings)) {
        if (!above.empty()) follow_course(wishes, course_along(above.back().path), lane_px);
        return nearest_guide(wishes, outset);
    }
    std::vector<Vec2> course = above.empty() ? course_for(staging, outset.path.front(), wishes.settings, wishes.tuning)
                                             : course_under(above.back(), lane_px);
    follow_course(wishes, course, 0);
    Guide guide = nearest_guide(wishes, outset);
    guide.course = std::move(course);
    return guide;
}

/// The last placement before the clash that takes him back, or that takes him out of his lane.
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
void add_echoes(std::set<int, std::greater<>>& culprits, Staging& staging, int first_frame) {
    std::set<std::uint64_t> forms;
    for (const int place : culprits) {
        const Placement& placement = staging.placements[place];
        if (figure_for(placement.kind).fills_passage && placement.easings > 0) forms.insert(placement.form);
    }
    for (int place = 0; place < count_of(staging.placements); ++place) {
        Placement& placement = staging.placements[place];
        if (!forms.contains(placement.form) || placement.marks.front() < first_frame) continue;
        placement.easings = 1;
        culprits.insert(place);
    }
}

}  // namespace

Guide guide_for(Staging& staging, const Outset& outset, std::span<const Guide> above, const Settings& settings,
                const Tuning& tuning, const std::function<void()>& after_easing) {
    for (int draft = 1;; ++draft) {
        Wishes wishes = wishes_for(staging, settings, tuning);
        Guide guide = settings.riders == 1 ? laid_out(wishes, outset) : laid_in_lane(wishes, staging, outset, above);
        std::set<int, std::greater<>> culprits;
        std::vector<Span> clashes = clashes_in(guide, wishes, above);
        for (const int frame : guide.strays) clashes.push_back({frame, frame});
        for (const Span clash : clashes) {
            const auto culprit = culprit_of(clash, staging, count_of(outset.path));
            if (culprit && staging.placements[*culprit].marks.back() > outset.ridden_frame) culprits.insert(*culprit);
        }
        for (const int place : outset.ridden_frame == 0 ? figures_lost_in(guide, staging) : std::vector<int>{}) {
            staging.placements[place].easings = 1;
            culprits.insert(place);
        }
        if (outset.ridden_frame == 0) add_echoes(culprits, staging, count_of(outset.path));
        if (culprits.empty() || draft == most_drafts) return guide;
        staging.ease({culprits.begin(), culprits.end()}, 1);
        if (after_easing) after_easing();
    }
}

}  // namespace sledsong::stage
