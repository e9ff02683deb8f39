#include "stage/guide/piece.hpp"

#include <algorithm>

#include "stage/guide/clashes.hpp"
#include "stage/guide/energy.hpp"
#include "stage/guide/layout.hpp"
#include "stage/guide/rehearsal.hpp"
#include "stage/guide/steps.hpp"

namespace sledsong::stage {
namespace {

/// An excerpt starts from rest and comes to a stop, which must not be felt in the piece.
constexpr int lead_in_frames = 4 * frames_per_second;
constexpr int lead_out_frames = 10 * frames_per_second;

Guide laid_out(Wishes& wishes, const Outset& outset) {
    constexpr int most_mendings = 7;
    const std::vector<double> climbs = steepest_climbs(wishes);
    Guide guide = nearest_guide(wishes, outset, climbs);
    for (int round = 0; round < most_mendings && !wishes.is_ensemble(); ++round) {
        const bool closed = close_loops(wishes, guide, outset);
        if (!keep_under(wishes, guide, outset) && !closed) break;
        guide = nearest_guide(wishes, outset, climbs);
    }
    return guide;
}

Outset outset_in(const Excerpt& excerpt, const Guide& guide) {
    constexpr int remembered_frames = 150 * frames_per_second;
    const int earlier = excerpt.earlier_frames;
    return {.path = {guide.path.begin() + earlier, guide.path.end()},
            .velocity = guide.steps.back().arrival,
            .hand = guide.steps.back().hand,
            .older = std::span(guide.path).first(earlier).last(std::min(earlier, remembered_frames))};
}

void delay(Guide& guide, int frames) {
    for (Step& step : guide.steps) {
        step.frame += frames;
        if (step.takeoff_frame) *step.takeoff_frame += frames;
    }
    for (Span& roof : guide.roofs) roof = {roof.first + frames, roof.last + frames};
    guide.run_out_frame += frames;
    guide.end_frame += frames;
}

void cut_at(int seam, Guide& guide) {
    guide.steps.erase(std::ranges::upper_bound(guide.steps, seam, {}, &Step::frame), guide.steps.end());
    std::erase_if(guide.roofs, [&](Span roof) { return roof.last > seam; });
    guide.reaches_the_end = false;
    guide.run_out_frame = all_time.last;
}

}  // namespace

Groundwork Groundwork::after(const Guide& guide, const Staging& staging, const Settings& settings) {
    if (settings.riders > 1) return {excerpt_of(staging, all_time)};
    const int frame = count_of(guide.path);
    const std::optional<int> seam = seam_after(frame, guide.steps.back().hand, staging);
    Excerpt excerpt = excerpt_of(staging, {frame - lead_in_frames, seam ? *seam + lead_out_frames : all_time.last});
    const int turns = turns_from(0, excerpt.staging) - turns_from(frame - excerpt.earlier_frames, excerpt.staging);
    excerpt.staging.begins_backwards = (turns % 2 != 0) != (guide.steps.back().hand < 0);
    return {std::move(excerpt), seam};
}

Piece piece_after(const Guide& guide, const Groundwork& groundwork, const Terms& terms) {
    const auto& [excerpt, seam] = groundwork;
    const int earlier = excerpt.earlier_frames;
    const Outset outset = outset_in(excerpt, guide);
    const Lane no_lane;
    Wishes wishes =
        wishes_for(excerpt.staging, terms.settings, terms.tuning, terms.lane != nullptr ? *terms.lane : no_lane);
    Piece piece{.guide = laid_out(wishes, outset)};

    std::vector<Span> clashes = wishes.is_ensemble() ? std::vector<Span>{} : clashes_in(piece.guide, wishes, outset);
    for (const int frame : piece.guide.strays) clashes.push_back({frame, frame});
    const int end = seam.value_or(all_time.last);
    for (const Span clash : clashes) {
        if (clash.last + earlier < end + lead_out_frames / 2)
            piece.clashes.push_back({clash.first + earlier, clash.last + earlier});
    }
    for (const int place :
         figures_lost_in(piece.guide, excerpt.staging, {terms.rehearsed_frame - earlier, end - 1 - earlier}))
        piece.lost.push_back(excerpt.places[place]);

    std::vector<Vec2>& path = piece.guide.path;
    if (seam) path.resize(*seam - earlier);
    path.erase(path.begin(), path.begin() + count_of(outset.path));
    for (Vec2& point : path) point = point - outset.path.back();
    delay(piece.guide, earlier);
    if (seam) cut_at(*seam, piece.guide);
    return piece;
}

void append(const Piece& piece, Guide& guide) {
    const int frame = count_of(guide.path);
    const Vec2 origin = guide.path.back();
    Guide longer = piece.guide;
    for (const Vec2 point : piece.guide.path) guide.path.push_back(origin + point);
    guide.steps.pop_back();
    guide.steps.insert(guide.steps.end(), longer.steps.begin(), longer.steps.end());
    std::ranges::copy_if(longer.roofs, std::back_inserter(guide.roofs), [&](Span roof) { return roof.last > frame; });
    longer.path = std::move(guide.path);
    longer.steps = std::move(guide.steps);
    longer.roofs = std::move(guide.roofs);
    guide = std::move(longer);
}

}  // namespace sledsong::stage
