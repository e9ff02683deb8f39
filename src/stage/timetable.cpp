#include "stage/timetable.hpp"

#include "stage/runs.hpp"

namespace sledsong::stage {
namespace {

/// In a shaft he must turn between one loop and the next.
int shaft_turn_frames(const Settings& settings) { return keeps_to_a_shaft(settings) ? 70 : 0; }

}  // namespace

Timetable::Timetable(Staging& staging, const Brief& brief, Span within)
    : staging_(staging),
      brief_(brief),
      span_{std::max(within.first, staging.hits.front().frame), std::min(within.last, staging.hits.back().frame)},
      ground_(wishes_for(staging, brief.settings, brief.tuning).frames) {
    // The opening states the tune, and he needs some hits to get under way.
    constexpr int opening_hits = 4;
    constexpr int opening_frames = 5 * frames_per_second;
    const Hits& hits = staging.hits;
    const int opening = std::min(opening_frames, (hits.back().frame - hits.front().frame) / 6);
    claims_[0] = std::max(hits[std::min(opening_hits, count_of(hits) - 1)].frame, hits.front().frame + opening) - 20;
    for (const Placement& placement : staging.placements) {
        if (!figure_for(placement.kind).is_ground)
            claims_[placement.marks.front()] = placement.marks.back() + 20 + shaft_turn_frames(brief.settings);
    }
}

std::optional<Offer> Timetable::offer_of(CueKind kind, int hit, bool climax, const Placement* model,
                                         int shift_frames) const {
    const Hits& hits = staging_.hits;
    Offer offer(hits, brief_.settings, hit, count_of(hits) - 1,
                {.kind = kind,
                 .size = model != nullptr ? model->size
                         : climax         ? 1
                                          : brief_.size_for(hits[hit].intensity),
                 .form = model != nullptr ? model->form : brief_.luck(kind, hits[hit].echo_frame).next(),
                 .climax = climax});
    if (model != nullptr) offer.imitate(model->marks, shift_frames);
    if (!span_.holds(hits[hit].frame) || !figure_for(kind).offer(offer)) return std::nullopt;
    return brief_.manner.keeps_notes && offer.passed_hits() > 0 ? std::nullopt : std::optional(offer);
}

double Timetable::worth_of(const Offer& offer) const {
    constexpr int reach_frames = 30;
    const Span span = offer.placement().span();
    // Each set piece is entered on the way up and left on the way down.
    const auto excess = [&](int first_frame, double least, double most) {
        double slope = 0;
        for (int frame = first_frame; frame < first_frame + reach_frames; frame += 5)
            slope += ground_[std::clamp(frame, 0, count_of(ground_) - 1)].slope * 5 / reach_frames;
        return std::abs(slope - std::clamp(slope, math::radians(least), math::radians(most)));
    };
    const double misfit =
        ground_[span.first].boost ? excess(span.first - reach_frames, -48, 15) + excess(span.last, -20, 50) : 0;
    const double rising =
        rising_share(std::span(staging_.hits).subspan(offer.first(), offer.latest() - offer.first() + 1));
    const auto opens = [&](const Section& section) { return std::abs(section.frame - span.last) <= 3; };
    const double threshold = std::ranges::any_of(staging_.sections, opens) ? brief_.tuning.threshold_merit : 0;
    // Excitement steepens the ground, which must not crowd the set pieces out.
    const double caution = std::min(1.0, 2 - brief_.settings.excitement / Settings{}.excitement);
    return offer.merit + threshold - brief_.tuning.misfit_weight * caution * misfit -
           figure_for(offer.placement().kind).sinks * rising;
}

Span claim_of(const Placement& placement, const Settings& settings) {
    const Figure& figure = figure_for(placement.kind);
    const bool boost = may_boost_pads(settings);
    const bool doubles_back = figure.loops || figure.turns_back;
    const int before = !doubles_back ? 0 : figure.turns_back ? 30 : 45;
    return {placement.marks.front() - before, placement.marks.back() + (doubles_back && boost ? 30 : 8) +
                                                  (figure.loops ? shaft_turn_frames(settings) : 0)};
}

bool Timetable::has_room(const Placement& placement) const {
    const Span claim = claim_of(placement, brief_.settings);
    if (placement.marks.front() < span_.first || placement.marks.back() > span_.last) return false;
    // A crash would be lost among the lines where a loop crosses itself.
    if (brief_.settings.ending == Ending::crash && figure_for(placement.kind).loops &&
        claim.last >= staging_.hits.back().frame)
        return false;
    const auto after = claims_.lower_bound(claim.last);
    return after == claims_.begin() || std::prev(after)->second <= claim.first;
}

void Timetable::add(const Placement& placement) {
    const Span claim = claim_of(placement, brief_.settings);
    claims_[claim.first] = claim.last;
    staging_.placements.push_back(placement);
}

}  // namespace sledsong::stage
