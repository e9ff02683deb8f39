#include "stage/direct/requests.hpp"

#include <algorithm>
#include <limits>

#include "stage/direct/clearing.hpp"
#include "stage/guide/rehearsal.hpp"
#include "stage/spare_hits.hpp"
#include "stage/timetable.hpp"

namespace sledsong::stage {
namespace {

constexpr int most_lengthening_frames = 10 * frames_per_second;

constexpr int most_rehearsals = 14;

struct Costed {
    double cost = 0;
    Offer offer;
};

class Asking {
public:
    Asking(const Staging& staging, const Request& request, const Brief& brief, int first_frame)
        : staging_(staging),
          request_(request),
          figure_(figure_for(request.kind)),
          brief_(brief),
          first_frame_(first_frame) {}

    /// All that it could come to touch.
    Span reach() const {
        const int last = figure_.fills_passage ? figure_end() : request_.until_frame.value_or(request_.frame);
        return {std::max(first_frame_ + 1, request_.frame - request_.leeway_frames - 40),
                last + most_lengthening_frames};
    }

    /// A figure is given more time only if it has too few ways to do with less.
    void add_offers_on(const Hits& hits, double extra_cost, std::vector<Costed>& offers) {
        const int latest = (figure_.fills_passage ? request_.frame : request_.until_frame.value_or(request_.frame)) +
                           request_.leeway_frames;
        const int enough = count_of(offers) + most_rehearsals;
        for (int more = 0; count_of(offers) < enough && more <= (figure_.fills_passage ? most_lengthening_frames : 0);
             more += 50) {
            const int last = figure_.fills_passage ? first_hit_from(hits, figure_end() + more - 10) : count_of(hits);
            for (int first = first_hit_from(hits, request_.frame - request_.leeway_frames);
                 first < first_hit_from(hits, latest + 1); ++first) {
                const std::optional<Offer> offer = offer_from(hits, first, std::min(last, count_of(hits) - 1));
                if (offer) offers.push_back({cost_of(*offer) + more / 50.0 + extra_cost, *offer});
            }
        }
    }

    bool was_hindered() const { return hindered_; }

private:
    /// Without a span it takes the rest of the passage.
    int figure_end() const {
        constexpr int least_frames = 7 * frames_per_second;
        constexpr int most_frames = 14 * frames_per_second;
        const auto ends_late_enough = [&](const Passage& passage) {
            return passage.span.last >= request_.frame + least_frames;
        };
        const auto passage = std::ranges::find_if(staging_.passages, ends_late_enough);
        const bool near = passage != staging_.passages.end() && passage->span.last <= request_.frame + most_frames;
        return request_.until_frame.value_or(near ? passage->span.last
                                                  : request_.frame + (least_frames + most_frames) / 2);
    }

    std::optional<Offer> offer_from(const Hits& hits, int first, int last) {
        constexpr double usual_size = 0.55;
        constexpr double largest_size = 1.15;
        if (first >= last || hits[first].carries_on) return std::nullopt;
        const double size = request_.climax
                                ? largest_size
                                : std::max(usual_size, brief_.size_for(hits[first].intensity)) * request_.size;
        Offer offer(hits, brief_.settings, first, last,
                    {.kind = request_.kind,
                     .size = std::min(size, largest_size),
                     .form = brief_.luck(request_.kind, hits[first].frame).next(),
                     .climax = request_.climax,
                     .asked = request_.asked,
                     .direction = request_.direction});
        if (!figure_.offer(offer)) return std::nullopt;
        const Span claim = claim_of(offer.placement(), brief_.settings);
        if (first_frame_ > 1 && claim.first < first_frame_) return std::nullopt;
        const auto is_in_the_way = [&](const Placement& other) {
            return other.asked && !figure_for(other.kind).fills_passage && !figure_.is_ground &&
                   other.span().overlaps(request_.leeway_frames > 0 ? claim : offer.placement().span());
        };
        if (std::ranges::none_of(staging_.placements, is_in_the_way)) return offer;
        hindered_ = true;
        return std::nullopt;
    }

    /// In seconds that it is out of place.
    double cost_of(const Offer& offer) const {
        const Span span = offer.placement().span();
        const int until = figure_.fills_passage ? request_.frame : request_.until_frame.value_or(request_.frame);
        // The climax comes down on its chord, or goes over the top on it.
        const int moment = !request_.climax ? span.first : figure_.loops ? (span.first + span.last) / 2 : span.last;
        const int apart_frames = std::max({0, span.first - until, request_.frame - span.last});
        const int off_frames = std::max({0, moment - until, request_.frame - moment});
        double cost = (3.0 * apart_frames + (figure_.fills_passage || request_.climax ? 2 : 0.5) * off_frames +
                       (figure_.fills_passage ? 0 : 0.1) * span.frames()) /
                      frames_per_second;
        const auto is_own = [&](int frame) {
            return std::ranges::binary_search(staging_.hits, frame, {}, &Hit::frame);
        };
        for (const int mark : offer.placement().marks)
            cost += is_own(mark) ? 0 : offer.hits()[first_hit_from(offer.hits(), mark)].on_note ? 0.2 : 0.6;
        for (const Span rest : offer.placement().rests)
            cost += 0.15 * std::max(0, first_hit_from(staging_.hits, rest.last) -
                                           first_hit_from(staging_.hits, rest.first + 1));
        return cost;
    }

    const Staging& staging_;
    const Request& request_;
    const Figure& figure_;
    const Brief& brief_;
    int first_frame_;
    bool hindered_ = false;
};

void make_room_for(const Placement& placement, Staging& staging, const Brief& brief) {
    constexpr int ramp_frames = 12;
    const Figure& figure = figure_for(placement.kind);
    Span span = placement.span();
    if (!figure.fills_passage)
        span = {claim_of(placement, brief.settings).first - ramp_frames, claim_of(placement, brief.settings).last};
    clear(staging, span, brief, [&](const Placement& other) {
        const Figure& its = figure_for(other.kind);
        return its.fills_passage ? figure.fills_passage || !its.is_ground : !other.asked;
    });
    for (Placement& other : staging.placements)
        other.optional |= figure_for(other.kind).is_ground && !other.asked && other.span().overlaps(span);
}

void put_in(const Offer& offer, Staging& staging, const Brief& brief) {
    make_room_for(offer.placement(), staging, brief);
    add_with_its_hits(staging, offer);
    staging.sort_placements();
}

/// They are in order of cost, to which each easing that one needs is added.
const Offer& soundest_of(std::span<const Costed> offers, const Staging& staging, const Brief& brief) {
    constexpr double easing_cost = 3;
    const Costed* best = &offers.front();
    double best_cost = std::numeric_limits<double>::infinity();
    for (const Costed& each : offers.first(std::min<std::size_t>(offers.size(), most_rehearsals))) {
        if (each.cost >= best_cost) break;
        Staging tried = staging;
        put_in(each.offer, tried, brief);
        const std::optional<int> easings =
            easings_needed_by(each.offer.placement(), tried, brief.settings, brief.tuning);
        if (!easings || each.cost + easing_cost * *easings >= best_cost) continue;
        best = &each;
        best_cost = each.cost + easing_cost * *easings;
    }
    return best->offer;
}

}  // namespace

std::optional<Cause> ask_for(Staging& staging, const Request& request, const Candidates& chords, const Brief& brief,
                             int first_frame) {
    if (const Figure& figure = figure_for(request.kind); !can_ride(figure, brief.settings)) {
        Settings solo = brief.settings;
        solo.riders = 1;
        return can_ride(figure, solo) ? Cause::needs_solo : Cause::needs_boost;
    }
    Asking asking(staging, request, brief, first_frame);
    const Hits own = staging.hits;
    const Hits more = with_spare_hits(staging, chords, asking.reach());
    std::vector<Costed> offers;
    asking.add_offers_on(own, 0, offers);
    asking.add_offers_on(more, 0.5, offers);
    if (offers.empty()) return asking.was_hindered() ? Cause::taken : Cause::no_room;
    std::ranges::stable_sort(offers, {}, &Costed::cost);
    // A cue sheet names the very hit, and an ensemble's lanes are not known yet.
    const bool has_choice = request.leeway_frames > 0 && brief.settings.riders == 1;
    put_in(has_choice ? soundest_of(offers, staging, brief) : offers.front().offer, staging, brief);
    return std::nullopt;
}

}  // namespace sledsong::stage
