#include "stage/scattering.hpp"

#include <algorithm>
#include <functional>
#include <set>

namespace sledsong::stage {
namespace {

constexpr double least_score = 0.05;

/// A set piece in each hearing of its music that can have it.
struct Echoing {
    double score = 0;
    int hearings = 0;
    std::vector<Placement> placements;
};

class Scattering {
public:
    Scattering(const Timetable& timetable, CueKind kind)
        : timetable_(timetable), hits_(timetable.staging().hits), brief_(timetable.brief()), kind_(kind) {}

    /// From a hit in the first of the passages.
    std::optional<Echoing> echoing_from(int hit, const std::vector<Passage>& hearings) const {
        constexpr double absent_score = -2.5;
        const std::optional<Offer> first = timetable_.offer_of(kind_, hit);
        if (!first || !timetable_.has_room(first->placement())) return std::nullopt;
        Echoing echoing{score_of(*first), 1, {first->placement()}};
        if (echoing.score < -0.5) return std::nullopt;
        for (const Passage& passage : std::span(hearings).subspan(1)) {
            if (!passage.span.holds(hits_[hit].frame + passage.shift_frames)) continue;
            ++echoing.hearings;
            const std::optional<Offer> echo = echo_of(first->placement(), passage.shift_frames);
            echoing.score += echo ? score_of(*echo) : follows_the_tune(brief_.settings) ? absent_score : 0;
            if (echo)
                echoing.placements.emplace_back(echo->placement()).size =
                    brief_.size_for(hits_[echo->first()].intensity);
        }
        echoing.score =
            echoing.score / echoing.hearings + brief_.tuning.luck_weight / 2 * (brief_.luck(kind_, hit).share() - 0.5);
        return echoing.score > least_score ? std::optional(echoing) : std::nullopt;
    }

    double score_of(const Offer& offer) const {
        const Figure& figure = figure_for(kind_);
        const double thrift = figure.loops && brief_.settings.loops == Loops::force ? 0.3 : 1;
        // With few hits there is little else to see, so set pieces come in quiet music too.
        const double licence = follows_the_tune(brief_.settings) ? (figure.loops ? 0.3 : 0.12) : 0.45;
        const double size = brief_.size_for(hits_[offer.first()].intensity);
        const double excess = std::max(0.0, figure.daring - size - licence);
        return timetable_.worth_of(offer) + 0.3 * size -
               thrift * (offer.price(brief_) + 2 * brief_.tuning.daring_weight * excess * excess);
    }

    /// The one that ends nearest to where the model did.
    std::optional<Offer> echo_of(const Placement& model, int shift_frames) const {
        constexpr int reach_frames = 30;
        std::optional<Offer> best;
        const auto off_frames = [&](const Offer& offer) {
            return std::abs(offer.latest_hit().frame - model.marks.back() - shift_frames);
        };
        const int end = first_hit_from(hits_, model.marks.front() + shift_frames + reach_frames);
        for (int hit = first_hit_from(hits_, model.marks.front() + shift_frames - reach_frames); hit < end; ++hit) {
            const std::optional<Offer> offer = timetable_.offer_of(kind_, hit, false, &model, shift_frames);
            if (!offer || off_frames(*offer) > reach_frames || !timetable_.has_room(offer->placement()) ||
                score_of(*offer) < -0.3)
                continue;
            if (!best || score_of(*offer) - 0.02 * off_frames(*offer) > score_of(*best) - 0.02 * off_frames(*best))
                best = offer;
        }
        return best;
    }

private:
    const Timetable& timetable_;
    const Hits& hits_;
    const Brief& brief_;
    CueKind kind_;
};

std::vector<Echoing> ranked_places(const Timetable& timetable, CueKind kind) {
    const Staging& staging = timetable.staging();
    std::map<int, std::vector<Passage>> hearings;
    for (const Passage& passage : staging.passages) {
        if (passage.span.overlaps(timetable.span())) hearings[passage.echo_of].push_back(passage);
    }
    for (auto& [first, passages] : hearings) {
        const int shift = passages.front().shift_frames;
        for (Passage& passage : passages) passage.shift_frames -= shift;
    }
    const Scattering scattering(timetable, kind);
    std::vector<Echoing> places;
    for (const auto& [first, passages] : hearings) {
        for (const Passage& passage : passages) {
            // A later hearing may run on past the end of the first.
            const bool is_first = &passage == &passages.front();
            const int from = is_first ? passage.span.first : passages.front().span.last + passage.shift_frames;
            for (int hit = first_hit_from(staging.hits, from); hit < first_hit_from(staging.hits, passage.span.last);
                 ++hit) {
                if (auto echoing = scattering.echoing_from(hit, is_first ? passages : std::vector{passage}))
                    places.push_back(*std::move(echoing));
            }
        }
    }
    std::ranges::stable_sort(places, std::greater{}, &Echoing::score);
    return places;
}

}  // namespace

void add_with_echoes(Timetable& timetable, const Placement& placement) {
    // Quiet music stays calm, and does not give the climax away.
    constexpr double least_echo_size = 0.55;
    timetable.add(placement);
    const Staging& staging = timetable.staging();
    const auto holds_it = [&](const Passage& passage) { return passage.span.holds(placement.marks.front()); };
    const auto own = std::ranges::find_if(staging.passages, holds_it);
    if (own == staging.passages.end()) return;
    const Scattering scattering(timetable, placement.kind);
    for (const Passage& passage : staging.passages) {
        if (passage.echo_of != own->echo_of || &passage == &*own) continue;
        const std::optional<Offer> echo = scattering.echo_of(placement, passage.shift_frames - own->shift_frames);
        if (!echo) continue;
        Placement smaller = echo->placement();
        smaller.size = timetable.brief().size_for(staging.hits[echo->first()].intensity);
        if (smaller.size >= least_echo_size) timetable.add(smaller);
    }
}

void scatter(Timetable& timetable, CueKind kind, double appetite) {
    const double per_frame = appetite * figure_for(kind).per_minute / (60 * frames_per_second);
    const double wanted = per_frame * timetable.span().frames();
    if (wanted < 0.3) return;
    const auto apart_frames = static_cast<int>(std::min(0.2 / per_frame, 20.0 * frames_per_second));
    std::set<int> taken;
    const auto fits = [&](const Placement& placement) {
        const auto near = taken.lower_bound(placement.marks.front() - apart_frames);
        return (near == taken.end() || *near > placement.marks.front() + apart_frames) && timetable.has_room(placement);
    };
    for (const Echoing& place : ranked_places(timetable, kind)) {
        if (count_of(taken) + 0.3 > wanted) break;
        const double least_share = follows_the_tune(timetable.brief().settings) ? 0.9 : 0.5;
        if (static_cast<double>(std::ranges::count_if(place.placements, fits)) <
            least_share * count_of(place.placements))
            continue;
        for (const Placement& placement : place.placements) {
            if (!timetable.has_room(placement)) continue;
            timetable.add(placement);
            taken.insert(placement.marks.front());
        }
    }
}

}  // namespace sledsong::stage
